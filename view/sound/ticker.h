/* When a spin ticks. Every tick is at a moment when its timeline passes a wedge's edge. Edges that
 * come too fast to be told apart are thinned, so that a wheel of any size is heard to slow down. */
#ifndef VIEW_SOUND_TICKER_H
#define VIEW_SOUND_TICKER_H

#include <tessera/spinner.h>

/* Times are in seconds after the spin's start. */
typedef struct {
    double searched; /* up to here */
    double last_edge;
    double last_tick;
    double last_place; /* at that tick */
} ViewTicker;

typedef struct {
    double seconds;
    double force; /* up to 1: ticks in quick succession are softer */
} ViewTick;

ViewTicker view_ticker_start(void);

/* Finds the next tick between two times, or returns false. None is found twice. */
bool view_ticker_next(ViewTicker *ticker, const TsrSpin *spin, double from, double until,
                      ViewTick *tick);

#endif
