#include <math.h>

#include "base/error.h"
#include "spinner/wheel.h"

enum {
    FEWEST_RANDOM_LAPS = 3,
    MOST_RANDOM_LAPS = 10,

    CLASSIC_WEDGES = 6,
};

static const double MAX_SPEED = 100;
static const double LIGHT_LAP_SECONDS = CLASSIC_WEDGES / 15.0;
static const double WHEEL_BASE_SECONDS = 3;
static const double WHEEL_LAP_SECONDS = 0.3;
/* The pointer never rests in this part of a wedge at either edge, so nobody can dispute it. */
static const double WEDGE_MARGIN = 0.15;

typedef struct {
    size_t entry;
    double start;
    double size;
} Wedge;

struct TsrSpin {
    TsrSpinLook look;
    Wedge *wedges; /* of the entries that can win */
    size_t count;
    size_t winner; /* an index into `wedges` */
    unsigned laps;
    double speed;
    double start;
    double rest;
};

TsrSpin *tsr_spin_new(const TsrWheel *wheel, size_t winner, TsrSpinLook look, TsrRandom *random,
                      TsrError *error)
{
    if (winner >= tsr_wheel_count(wheel) || tsr_wheel_chance(wheel, winner) == 0) {
        tsr_error_set(error, TSR_ERROR_INVALID, "entry %zu has no wedge to land on", winner);
        return NULL;
    }
    if (look != TSR_SPIN_LIGHT && look != TSR_SPIN_WHEEL) {
        tsr_error_set(error, TSR_ERROR_INVALID, "there is no look %d", (int)look);
        return NULL;
    }
    TsrSpin *spin = g_new(TsrSpin, 1);
    *spin = (TsrSpin){.look = look, .wedges = g_new(Wedge, tsr_wheel_remaining(wheel)), .speed = 1};
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        double size = tsr_wheel_chance(wheel, i);
        if (i == winner)
            spin->winner = spin->count;
        if (size > 0)
            spin->wedges[spin->count++] = (Wedge){i, tsr_wheel_place(wheel, i), size};
    }
    spin->laps = FEWEST_RANDOM_LAPS +
                 (unsigned)tsr_random_below(random, MOST_RANDOM_LAPS - FEWEST_RANDOM_LAPS + 1);
    double depth = WEDGE_MARGIN + (1 - 2 * WEDGE_MARGIN) * tsr_random_fraction(random);
    spin->rest = tsr_wheel_place(wheel, winner) + depth * tsr_wheel_chance(wheel, winner);
    return spin;
}

void tsr_spin_free(TsrSpin *spin)
{
    if (!spin)
        return;
    g_free(spin->wedges);
    g_free(spin);
}

bool tsr_spin_set_laps(TsrSpin *spin, unsigned laps, TsrError *error)
{
    if (laps < 1 || laps > TSR_SPIN_MAX_LAPS)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a spin has 1 to %d laps, not %u",
                        TSR_SPIN_MAX_LAPS, laps);
    spin->laps = laps;
    return true;
}

bool tsr_spin_set_speed(TsrSpin *spin, double speed, TsrError *error)
{
    if (!(speed >= 1 / MAX_SPEED && speed <= MAX_SPEED))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the speed is from 0.01 to 100, not %g", speed);
    spin->speed = speed;
    return true;
}

void tsr_spin_set_start(TsrSpin *spin, double place)
{
    spin->start = isfinite(place) ? place - floor(place) : 0;
}

static size_t light_steps(const TsrSpin *spin)
{
    return spin->laps * spin->count + spin->winner;
}

static double wheel_end(const TsrSpin *spin)
{
    return spin->laps + (spin->rest < spin->start) + spin->rest;
}

static double usual_duration(const TsrSpin *spin)
{
    if (spin->look == TSR_SPIN_LIGHT)
        return LIGHT_LAP_SECONDS * (double)light_steps(spin) / (double)spin->count;
    return WHEEL_BASE_SECONDS + WHEEL_LAP_SECONDS * (wheel_end(spin) - spin->start);
}

double tsr_spin_duration(const TsrSpin *spin)
{
    return usual_duration(spin) / spin->speed;
}

/* Falls from 1 at the start to 0 at rest. */
static double part_left(const TsrSpin *spin, double seconds)
{
    return seconds > 0 ? fmax(0, 1 - seconds / tsr_spin_duration(spin)) : 1;
}

/* Up to six wedges, the light keeps one pace. More wedges mean more steps in the same time: it
 * hurries through those early, and slows to the classic pace for the last stretch, so that the eye
 * can always follow it to the winner. */
static size_t light_step_at(const TsrSpin *spin, double seconds)
{
    double left = part_left(spin, seconds);
    double steps = (double)light_steps(spin);
    double paced = steps * fmin(1, CLASSIC_WEDGES / (double)spin->count);
    double last_stretch = fmin(LIGHT_LAP_SECONDS / usual_duration(spin), 1.0 / 3);
    double hurry = fmax(0, (left - last_stretch) / (1 - last_stretch));
    double steps_left = paced * left + (steps - paced) * hurry * hurry;
    /* The allowance keeps rounding from delaying a step that is due at this very moment. */
    return (size_t)(steps - steps_left + 1e-7);
}

/* The wheel slows as under friction that eases with its speed. */
static double pointer_place_at(const TsrSpin *spin, double seconds)
{
    double left = part_left(spin, seconds);
    double end = wheel_end(spin);
    return fmax(spin->start, end - (end - spin->start) * left * left * left);
}

static const Wedge *find_wedge(const TsrSpin *spin, double place)
{
    size_t low = 0;
    for (size_t high = spin->count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (spin->wedges[middle].start <= place)
            low = middle;
        else
            high = middle;
    }
    return &spin->wedges[low];
}

size_t tsr_spin_entry_at(const TsrSpin *spin, double seconds)
{
    if (spin->look == TSR_SPIN_LIGHT)
        return spin->wedges[light_step_at(spin, seconds) % spin->count].entry;
    /* A wedge can be thinner than a double can tell. */
    if (part_left(spin, seconds) == 0)
        return spin->wedges[spin->winner].entry;
    return find_wedge(spin, fmod(pointer_place_at(spin, seconds), 1))->entry;
}

double tsr_spin_place_at(const TsrSpin *spin, double seconds)
{
    if (spin->look == TSR_SPIN_WHEEL)
        return pointer_place_at(spin, seconds);
    size_t step = light_step_at(spin, seconds);
    size_t laps = step / spin->count;
    const Wedge *lit = &spin->wedges[step % spin->count];
    return (double)laps + lit->start + lit->size / 2;
}
