/* Where the game Blockade would play a level otherwise than Tessera does. */
#ifndef TSR_STORE_REPORT_BLOCKADE_H
#define TSR_STORE_REPORT_BLOCKADE_H

#include "store/report/report.h"

/* Adds a note, if there is any such place, that gives the first of each kind. */
void tsr_blockade_note_differences(TsrReport *report, const char *path, const TsrLevel *level);

#endif
