/* The files that an import was given or found, and what each seems to be from its name. */
#ifndef TSR_STORE_IMPORT_INPUTS_H
#define TSR_STORE_IMPORT_INPUTS_H

#include "store/report/report.h"

typedef enum {
    TSR_INPUT_LEVEL,
    TSR_INPUT_MAYBE_LEVEL, /* some JSON file that was found in a folder */
    TSR_INPUT_ORDER,       /* sequence.json or levels.json */
    TSR_INPUT_COMPLETED,   /* unlocked.json or progress.json */
    TSR_INPUT_SCORES,      /* one level's progress */
    TSR_INPUT_PACK,
    TSR_INPUT_OTHER, /* nothing of ours, as it turned out */
} TsrInputKind;

typedef struct {
    TsrInputKind kind;
    char *path;   /* as the user would spell it */
    char *folder; /* absolute, ending in a slash */
    char *key;    /* what other files call it */
    guint rank;   /* its place among the inputs */
    guint number; /* N, for a levelN.json among a game's own levels; else 0 */

    /* The rest is filled in for a level, as the import goes. */
    bool ordered;    /* a game gives it a place */
    bool arrived;    /* the store has this board under `uuid` */
    bool renumbered; /* `uuid` is not the file's own */
    TsrUuid uuid;
    char fingerprint[TSR_FINGERPRINT_SIZE];
} TsrInput;

/* Lists the files, and reports the paths that can't be read or hold nothing. It stays out of the
 * folder of `store` unless that is one of the paths. NULL if cancelled. */
GPtrArray *tsr_inputs_find(const char *const *paths, const TsrStore *store, TsrReport *report,
                           TsrProgressFunc progress, void *data, TsrError *error);

/* The key of the level that an order or progress file calls `name`. */
char *tsr_input_key(const char *name);

/* Is it directly in a folder with this name? */
bool tsr_input_is_in(const TsrInput *input, const char *folder);

#endif
