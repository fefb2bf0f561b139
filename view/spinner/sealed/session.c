#include "view/spinner/sealed/session.h"

#include "view/spinner/sealed/state.h"
#include "view/spinner/sealed/wording.h"

ViewSealed *view_sealed_new(ViewListener listener)
{
    ViewSealed *sealed = g_new0(ViewSealed, 1);
    sealed->listener = listener;
    sealed->entries = tsr_wheel_new();
    view_sealed_hold(sealed, NULL, 0);
    view_word_setup(&sealed->page, sealed->entries, NULL);
    return sealed;
}

void view_sealed_free(ViewSealed *sealed)
{
    if (!sealed)
        return;
    tsr_raffle_free(sealed->raffle);
    view_stage_clear(&sealed->reveal.stage);
    view_sealed_page_clear(&sealed->page);
    tsr_wheel_free(sealed->entries);
    g_free(sealed->title);
    g_free(sealed->typed_seal);
    g_free(sealed);
}

const ViewSealedPage *view_sealed_page(const ViewSealed *sealed)
{
    return &sealed->page;
}

const ViewStage *view_sealed_stage(const ViewSealed *sealed)
{
    return &sealed->reveal.stage;
}
