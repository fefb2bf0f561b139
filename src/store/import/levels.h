/* Importing one level, and what to do when its UUID is taken. */
#ifndef TSR_STORE_IMPORT_LEVELS_H
#define TSR_STORE_IMPORT_LEVELS_H

#include "store/import/state.h"

/* Also settles the input's kind, now that its content is known. */
bool tsr_import_level(TsrImport *import, TsrInput *input, TsrError *error);

#endif
