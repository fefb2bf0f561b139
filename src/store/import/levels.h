/* Importing one level, and what to do when its UUID is taken. */
#ifndef TSR_STORE_IMPORT_LEVELS_H
#define TSR_STORE_IMPORT_LEVELS_H

#include "store/import/state.h"

/* Also settles the input's kind, now that its content is known. */
bool tsr_import_level(TsrImport *import, TsrInput *input, TsrError *error);

/* The same for a level that has been read. One from a pack bears the pack's stamp. */
bool tsr_import_take(TsrImport *import, TsrInput *input, TsrLevel *level, TsrError *error);

#endif
