/* How far an import or a pack has got, as its dialog shows it. */
#ifndef VIEW_LEVELS_PROGRESS_BAR_H
#define VIEW_LEVELS_PROGRESS_BAR_H

#include <stdbool.h>

typedef struct {
    bool shown;      /* quick work shows none, and nor does work that is stopping */
    double fraction; /* below 0 while it is not known */
    char text[64];
} ViewProgressBar;

#endif
