#ifndef TSR_STORE_ORDER_H
#define TSR_STORE_ORDER_H

#include "store/shelf.h"

/* Takes a level off every page that has it. Returns what the sequence called it, or NULL if it
 * was on none. */
char *tsr_order_take_off(TsrShelf *shelf, TsrSequence *sequence, const TsrUuid *uuid);

#endif
