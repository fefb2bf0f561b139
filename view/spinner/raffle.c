#include "view/spinner/raffle.h"

#include "internal/autoptr.h"

struct ViewRaffle {
    TsrWheel *wheel;
    char *seed;
    TsrRandom *draws;
    TsrRandom *flourishes; /* apart from `draws`, so that animation never changes a winner */
};

ViewRaffle *view_raffle_new(TsrWheel *wheel, const char *seed)
{
    ViewRaffle *raffle = g_new(ViewRaffle, 1);
    *raffle = (ViewRaffle){wheel, g_strdup(seed)};
    return raffle;
}

void view_raffle_free(ViewRaffle *raffle)
{
    if (!raffle)
        return;
    tsr_wheel_free(raffle->wheel);
    g_free(raffle->seed);
    tsr_random_free(raffle->draws);
    tsr_random_free(raffle->flourishes);
    g_free(raffle);
}

const TsrWheel *view_raffle_wheel(const ViewRaffle *raffle)
{
    return raffle->wheel;
}

bool view_raffle_draw(ViewRaffle *raffle, size_t *winner, TsrError *error)
{
    if (!raffle->draws)
        raffle->draws = tsr_random_new(raffle->seed, error);
    return raffle->draws && tsr_wheel_draw(raffle->wheel, raffle->draws, winner, error);
}

TsrSpin *view_raffle_plan_spin(ViewRaffle *raffle, size_t winner, ViewSpinStyle style,
                               TsrError *error)
{
    if (!raffle->flourishes) {
        g_autofree char *seed = raffle->seed ? g_strconcat("laps of ", raffle->seed, NULL) : NULL;
        raffle->flourishes = tsr_random_new(seed, error);
    }
    if (!raffle->flourishes)
        return NULL;
    g_autoptr(TsrSpin) spin =
        tsr_spin_new(raffle->wheel, winner, style.look, raffle->flourishes, error);
    if (!spin || !tsr_spin_set_speed(spin, style.speed, error) ||
        (style.laps > 0 && !tsr_spin_set_laps(spin, style.laps, error)))
        return NULL;
    return g_steal_pointer(&spin);
}

void view_raffle_set_wheel(ViewRaffle *raffle, TsrWheel *wheel)
{
    tsr_wheel_free(raffle->wheel);
    raffle->wheel = wheel;
}

void view_raffle_set_out(ViewRaffle *raffle, size_t entry, bool out)
{
    tsr_wheel_set_out(raffle->wheel, entry, out);
}

void view_raffle_apply(ViewRaffle *raffle, const TsrRecord *record, const char *time, bool once)
{
    TsrWheel *wheel = raffle->wheel;
    tsr_record_apply(record, wheel, time);
    for (size_t i = 0; once && i < tsr_wheel_count(wheel); i++)
        for (size_t next = tsr_wheel_next_alike(wheel, i);
             tsr_wheel_is_out(wheel, i) && !tsr_wheel_is_out(wheel, next);
             next = tsr_wheel_next_alike(wheel, next))
            tsr_wheel_set_out(wheel, next, true);
}

size_t view_raffle_find(const ViewRaffle *raffle, const char *label)
{
    size_t found = SIZE_MAX;
    for (size_t i = 0; i < tsr_wheel_count(raffle->wheel); i++)
        if (g_str_equal(tsr_wheel_label(raffle->wheel, i), label) &&
            (found == SIZE_MAX || tsr_wheel_is_out(raffle->wheel, i)))
            found = i;
    return found;
}
