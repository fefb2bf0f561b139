#include "view/spinner/sealed/state.h"

#include "view/spinner/sealed/wording.h"

void view_sealed_hold(ViewSealed *sealed, TsrRaffle *raffle, size_t shown)
{
    tsr_raffle_free(sealed->raffle);
    sealed->raffle = raffle;
    sealed->is_replaying = false;
    g_clear_pointer(&sealed->typed_seal, g_free);
    view_reveal_rest(&sealed->reveal, raffle, shown);
}

static void word_hosting(ViewSealed *sealed)
{
    ViewSealedPage *page = &sealed->page;
    const TsrRaffle *raffle = sealed->raffle;
    if (!raffle) {
        view_word_setup(page, sealed->entries, sealed->title);
    } else if (!tsr_raffle_public(raffle)) {
        view_word_undrawn(page, raffle, sealed->bookmark.asks_numbers);
    } else {
        bool is_spinning = sealed->reveal.stage.spin != NULL;
        view_word_winners(page, raffle, sealed->reveal.shown, is_spinning);
        page->has_receipt = sealed->reveal.shown == tsr_raffle_count(raffle);
        page->can_show_all = !page->has_receipt;
        page->can_spin = !page->has_receipt && !is_spinning;
    }
}

static void word_checking(ViewSealed *sealed)
{
    ViewSealedPage *page = &sealed->page;
    if (!sealed->raffle) {
        view_word_failure(page, &sealed->failure, sealed->is_disproved);
        return;
    }
    view_word_receipt(page, sealed->raffle, sealed->typed_seal ? sealed->typed_seal : "");
    page->has_receipt = page->match != VIEW_SEAL_DIFFERS;
    page->can_show_all = sealed->is_replaying;
    page->can_spin = page->has_receipt && !sealed->is_replaying;
}

void view_sealed_tell(ViewSealed *sealed, unsigned news)
{
    if (sealed->role == VIEW_SEALED_CHECKING)
        word_checking(sealed);
    else
        word_hosting(sealed);
    view_changed(&sealed->listener, news | VIEW_SPINNER_RAFFLE | VIEW_SPINNER_DIAL |
                                        VIEW_SPINNER_BANNER | VIEW_SPINNER_CAPTION);
}
