#include "view/sound/ticker.h"

#include <math.h>

/* The timeline is searched in steps of this, which are then halved to well within a sample. */
static const double STEP_SECONDS = 0.001;
enum {
    HALVINGS = 10
};

/* An edge that comes this long after the last always ticks. The light ends at 15 steps a second. */
static const double DISTINCT_SECONDS = 0.06;

/* Others tick as if the wheel had no more pegs than this, and never so fast as to make a tone. */
static const double MOST_PEGS = 64;
static const double LEAST_GAP_SECONDS = 0.035;

static const double SOFTEST = 0.4;
static const double FULL_FORCE_GAP_SECONDS = 0.2;

ViewTicker view_ticker_start(void)
{
    return (ViewTicker){0, -INFINITY, -INFINITY, -INFINITY};
}

/* After a whole lap the entry is the same, as it always is on a wheel of one. */
static bool passes_edge(const TsrSpin *spin, double from, double to)
{
    return tsr_spin_entry_at(spin, from) != tsr_spin_entry_at(spin, to) ||
           floor(tsr_spin_place_at(spin, from)) != floor(tsr_spin_place_at(spin, to));
}

static double first_edge(const TsrSpin *spin, double from, double to)
{
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (from + to) / 2;
        if (passes_edge(spin, from, middle))
            to = middle;
        else
            from = middle;
    }
    return to;
}

static bool is_heard(const ViewTicker *ticker, double seconds, double place)
{
    return seconds - ticker->last_edge >= DISTINCT_SECONDS ||
           (seconds - ticker->last_tick >= LEAST_GAP_SECONDS &&
            place - ticker->last_place >= 1 / MOST_PEGS);
}

bool view_ticker_next(ViewTicker *ticker, const TsrSpin *spin, double from, double until,
                      ViewTick *tick)
{
    /* The light's last step is the landing itself, which has the cheer. */
    until = fmin(until, tsr_spin_duration(spin) - STEP_SECONDS);
    ticker->searched = fmax(ticker->searched, from);
    while (ticker->searched + STEP_SECONDS <= until) {
        double start = ticker->searched;
        ticker->searched += STEP_SECONDS;
        if (!passes_edge(spin, start, ticker->searched))
            continue;
        double edge = first_edge(spin, start, ticker->searched);
        double place = tsr_spin_place_at(spin, edge);
        bool ticks = is_heard(ticker, edge, place);
        ticker->last_edge = edge;
        if (ticks) {
            double rested = fmin((edge - ticker->last_tick) / FULL_FORCE_GAP_SECONDS, 1);
            *tick = (ViewTick){edge, SOFTEST + (1 - SOFTEST) * rested};
            ticker->last_tick = edge;
            ticker->last_place = place;
            return true;
        }
    }
    return false;
}
