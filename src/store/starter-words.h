/* The starter pages' titles, and the lessons of the starter levels. They are kept out of the files,
 * so that a store has them whichever release seeded it. */
#ifndef TSR_STORE_STARTER_WORDS_H
#define TSR_STORE_STARTER_WORDS_H

#include "store/format/sequence.h"

/* The title of the starter page that has most of its levels on this page, or "". */
const char *tsr_starter_title(const TsrSequence *sequence, size_t page);

/* The title that a page shows: its own, or else that one. */
const char *tsr_shown_title(const TsrSequence *sequence, size_t page);

/* Makes a page show a title, and writes it down only if the page would not show it anyway. */
void tsr_show_title(TsrSequence *sequence, size_t page, const char *title);

#endif
