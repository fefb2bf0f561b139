/* The stage's turns: the host's, and a replay's. */
#include "view/host.h"
#include "view/spinner/sealed/hosting.h"
#include "view/spinner/sealed/session.h"
#include "view/spinner/wording.h"

static void land(ViewSealed *sealed)
{
    view_reveal_land(&sealed->reveal, sealed->raffle);
    size_t shown = sealed->reveal.shown;
    size_t count = tsr_raffle_count(sealed->raffle);
    const char *label = view_winner_label(sealed->raffle, shown - 1);
    if (count > 1)
        view_announce(&sealed->listener, "Winner %zu of %zu: %s", shown, count, label);
    else
        view_announce(&sealed->listener, VIEW_WINNER_PREFIX "%s", label);
    sealed->is_replaying = sealed->is_replaying && shown < count;
    view_sealed_tell(sealed, sealed->is_replaying ? VIEW_SPINNER_AWAIT_NEXT : 0);
}

static void spin(ViewSealed *sealed)
{
    TsrError error;
    if (!view_reveal_spin(&sealed->reveal, sealed->raffle, &error))
        view_alert(&sealed->listener, "Could Not Spin", &error);
    else if (view_motion_is_reduced())
        land(sealed);
    else
        view_sealed_tell(sealed, 0);
}

void view_sealed_spin(ViewSealed *sealed)
{
    if (!sealed->page.can_spin)
        return;
    if (sealed->role == VIEW_SEALED_CHECKING) {
        view_reveal_rest(&sealed->reveal, sealed->raffle, 0);
        sealed->is_replaying = true;
    } else if (!view_sealed_mark_shown(sealed, sealed->reveal.shown + 1)) {
        return;
    }
    spin(sealed);
}

void view_sealed_spin_next(ViewSealed *sealed)
{
    if (sealed->is_replaying && !sealed->reveal.stage.spin)
        spin(sealed);
}

void view_sealed_show_all(ViewSealed *sealed)
{
    if (!sealed->page.can_show_all)
        return;
    size_t count = tsr_raffle_count(sealed->raffle);
    if (sealed->role == VIEW_SEALED_HOSTING && !view_sealed_mark_shown(sealed, count))
        return;
    sealed->is_replaying = false;
    view_reveal_rest(&sealed->reveal, sealed->raffle, count);
    view_announce(&sealed->listener, "All the winners are listed");
    view_sealed_tell(sealed, 0);
}

bool view_sealed_tick(ViewSealed *sealed, double now)
{
    ViewStage *stage = &sealed->reveal.stage;
    if (!stage->spin)
        return false;
    size_t before = stage->dial.entry;
    if (view_stage_advance(stage, now))
        view_changed(&sealed->listener,
                     VIEW_SPINNER_DIAL | (stage->dial.entry != before ? VIEW_SPINNER_BANNER : 0));
    else
        land(sealed);
    return stage->spin != NULL;
}
