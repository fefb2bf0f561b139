#include "spinner/draws.h"

#include "spinner/records.h"

TsrSpin *cli_plan_spin(const CliCall *call, ViewRaffle *raffle, size_t winner, TsrError *error)
{
    ViewSpinStyle style = {TSR_SPIN_LIGHT, (unsigned)cli_count(call, "laps", 0),
                           cli_number(call, "speed", 1)};
    return view_raffle_plan_spin(raffle, winner, style, error);
}

void cli_take_out_winner(const CliCall *call, ViewRaffle *raffle, size_t winner, TsrRecord *record)
{
    const TsrWheel *wheel = view_raffle_wheel(raffle);
    bool once = cli_given(call, "once");
    if (!once && !cli_given(call, "no-repeat") && !cli_given(call, "remember"))
        return;
    size_t entry = winner;
    do {
        view_raffle_set_out(raffle, entry, true);
        if (record)
            tsr_record_take_out(record, tsr_wheel_label(wheel, entry), NULL);
        entry = once ? tsr_wheel_next_alike(wheel, entry) : winner;
    } while (entry != winner);
}

typedef struct {
    const CliCall *call;
    ViewRaffle *raffle;
    const char *time;
    GArray *winners;
} Turns;

static bool take_turn(const Turns *turns, TsrRecord *record, TsrError *error)
{
    size_t winner = 0;
    if (!view_raffle_draw(turns->raffle, &winner, error))
        return false;
    /* A bad speed must be refused before it costs anyone a turn. */
    bool is_first = turns->winners->len == 0;
    g_autoptr(TsrSpin) trial =
        is_first ? cli_plan_spin(turns->call, turns->raffle, winner, error) : NULL;
    const char *label = tsr_wheel_label(view_raffle_wheel(turns->raffle), winner);
    if ((is_first && !trial) || !tsr_record_add_win(record, label, turns->time, error))
        return false;
    cli_take_out_winner(turns->call, turns->raffle, winner, record);
    g_array_append_val(turns->winners, winner);
    return true;
}

static bool take_turns(TsrRecord *record, void *data, TsrError *error)
{
    const Turns *turns = data;
    const TsrWheel *wheel = view_raffle_wheel(turns->raffle);
    view_raffle_apply(turns->raffle, record, turns->time, cli_given(turns->call, "once"));
    g_autofree bool *was_out = g_new0(bool, tsr_wheel_count(wheel));
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        was_out[i] = tsr_wheel_is_out(wheel, i);
    uint64_t count = cli_count(turns->call, "count", 1);
    while (turns->winners->len < count && tsr_wheel_remaining(wheel) > 0)
        if (!take_turn(turns, record, error))
            return false;
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        view_raffle_set_out(turns->raffle, i, was_out[i]);
    return true;
}

TsrRecord *cli_draw_remembered(const CliCall *call, ViewRaffle *raffle, const char *time,
                               GArray *winners, TsrError *error)
{
    Turns turns = {call, raffle, time, winners};
    return cli_change_record(cli_text(call, "wheel"), take_turns, &turns, error);
}
