/* Importing a pack: its levels, and then its pages. */
#ifndef TSR_STORE_IMPORT_PACK_H
#define TSR_STORE_IMPORT_PACK_H

#include "store/import/state.h"

bool tsr_import_pack(TsrImport *import, const TsrInput *input, TsrError *error);

#endif
