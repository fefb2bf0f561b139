/* Looking ahead of an import. Not promised. */
#ifndef TSR_INTERNAL_WINS_H
#define TSR_INTERNAL_WINS_H

#include <tessera/store.h>

/* Would tsr_store_import() meet a file of progress? It goes by their names, and opens none. False
 * too if `progress` stops it. */
bool tsr_import_meets_wins(const TsrStore *store, const char *const *paths,
                           TsrProgressFunc progress, void *data);

#endif
