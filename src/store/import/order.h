/* Importing the order of whole games, whose pages go after the store's last. */
#ifndef TSR_STORE_IMPORT_ORDER_H
#define TSR_STORE_IMPORT_ORDER_H

#include "store/import/state.h"

bool tsr_import_order(TsrImport *import, TsrError *error);

#endif
