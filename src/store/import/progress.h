/* Importing progress: another store's, and Blockade's two older kinds. */
#ifndef TSR_STORE_IMPORT_PROGRESS_H
#define TSR_STORE_IMPORT_PROGRESS_H

#include "store/import/state.h"

bool tsr_import_progress(TsrImport *import, const TsrInput *input, TsrError *error);

#endif
