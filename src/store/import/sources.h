/* The files that an import was given or found, and what each seems to be from its name. */
#ifndef TSR_STORE_IMPORT_SOURCES_H
#define TSR_STORE_IMPORT_SOURCES_H

#include "store/report.h"

typedef enum {
    TSR_SOURCE_LEVEL,
    TSR_SOURCE_MAYBE_LEVEL, /* some JSON file that was found in a folder */
    TSR_SOURCE_ORDER,       /* sequence.json or levels.json */
    TSR_SOURCE_COMPLETED,   /* unlocked.json or progress.json */
    TSR_SOURCE_SCORES,      /* one level's progress */
    TSR_SOURCE_OTHER,       /* nothing of ours, as it turned out */
} TsrSourceKind;

typedef struct {
    TsrSourceKind kind;
    char *path;   /* as the user would spell it */
    char *folder; /* absolute, ending in a slash */
    char *key;    /* what other files call it */
    guint rank;   /* its place among the sources */
    guint number; /* N, for a levelN.json among a game's own levels; else 0 */

    /* The rest is filled in for a level, as the import goes. */
    bool ordered;    /* a game gives it a place */
    bool arrived;    /* the store has this board under `uuid` */
    bool renumbered; /* `uuid` is not the file's own */
    TsrUuid uuid;
    char fingerprint[TSR_FINGERPRINT_SIZE];
} TsrSource;

/* Lists the files, and reports the paths that can't be read or hold nothing. It stays out of the
 * folder of `store` unless that is one of the paths. NULL if cancelled. */
GPtrArray *tsr_sources_find(const char *const *paths, const TsrStore *store, TsrReport *report,
                            TsrProgressFunc progress, void *data, TsrError *error);

/* The key of the level that an order or progress file calls `name`. */
char *tsr_source_key(const char *name);

/* Is it directly in a folder with this name? */
bool tsr_source_is_in(const TsrSource *source, const char *folder);

#endif
