#include "view/spinner/sealed/reveal.h"

#include "internal/autoptr.h"
#include "view/spinner/options.h"
#include "view/spinner/raffle.h"
#include "view/spinner/wording.h"

const char *view_winner_label(const TsrRaffle *raffle, size_t place)
{
    return tsr_wheel_label(tsr_raffle_entries(raffle), tsr_raffle_winner(raffle, place));
}

static void write_caption(ViewReveal *reveal, const TsrRaffle *raffle)
{
    g_autofree const char **winners = g_new(const char *, reveal->shown);
    for (size_t place = 0; place < reveal->shown; place++)
        winners[place] = view_winner_label(raffle, place);
    g_autoptr(TsrWheel) rest = tsr_raffle_wheel(raffle, reveal->shown);
    g_autofree char *left = view_wheel_tally(rest);
    view_stage_set_caption(&reveal->stage, tsr_raffle_title(raffle), left, winners, reveal->shown);
}

/* As a spin would leave it, but in silence. */
static void point_at(ViewStage *stage, const TsrWheel *wheel, size_t entry)
{
    stage->dial.entry = entry;
    stage->dial.place = tsr_wheel_place(wheel, entry) + tsr_wheel_chance(wheel, entry) / 2;
    stage->banner = (ViewBanner){VIEW_BANNER_WINNER, view_wheel_face_label(stage->dial.face, entry),
                                 view_wheel_face_color(stage->dial.face, entry)};
}

void view_reveal_rest(ViewReveal *reveal, const TsrRaffle *raffle, size_t shown)
{
    ViewStage *stage = &reveal->stage;
    if (stage->spin)
        view_stage_land(stage);
    reveal->shown = shown;
    g_autoptr(TsrWheel) wheel =
        raffle ? tsr_raffle_wheel(raffle, MAX(shown, 1) - 1) : tsr_wheel_new();
    view_stage_show_all(stage, wheel, TSR_SPIN_WHEEL, raffle ? "Ready to spin" : "");
    if (shown > 0)
        point_at(stage, wheel, tsr_raffle_winner(raffle, shown - 1));
    if (raffle)
        write_caption(reveal, raffle);
    else
        view_stage_set_caption(stage, NULL, NULL, NULL, 0);
}

bool view_reveal_spin(ViewReveal *reveal, const TsrRaffle *raffle, TsrError *error)
{
    /* So that a replay makes the laps that the room saw. */
    g_autofree char *seed = g_strdup_printf("%s %zu", tsr_raffle_seal(raffle), reveal->shown);
    g_autoptr(ViewRaffle) turn = view_raffle_new(tsr_raffle_wheel(raffle, reveal->shown), seed);
    ViewSpinnerOptions options = view_spinner_options_recall();
    ViewSpinStyle style = {TSR_SPIN_WHEEL, (unsigned)options.laps, options.speed / 100.0};
    TsrSpin *spin =
        view_raffle_plan_spin(turn, tsr_raffle_winner(raffle, reveal->shown), style, error);
    if (!spin)
        return false;
    view_stage_show_all(&reveal->stage, view_raffle_wheel(turn), TSR_SPIN_WHEEL, "");
    view_stage_play(&reveal->stage, spin);
    return true;
}

void view_reveal_land(ViewReveal *reveal, const TsrRaffle *raffle)
{
    view_stage_land(&reveal->stage);
    reveal->shown++;
    write_caption(reveal, raffle);
}
