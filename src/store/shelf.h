/* Which file in levels/ holds which level, for the length of one call.
 *
 * Nearly every file is <uuid>.level, and is found without a look at the others. People also drop
 * in files under other names, so the folder is scanned, once, when that fails. */
#ifndef TSR_STORE_SHELF_H
#define TSR_STORE_SHELF_H

#include "store/store.h"

typedef struct {
    TsrUuid uuid;
    char *name;
} TsrShelfFile;

/* Start one as `g_auto(TsrShelf) shelf = {store}`. */
typedef struct {
    const TsrStore *store;
    GPtrArray *files;    /* of TsrShelfFile, by name, once scanned */
    GHashTable *by_uuid; /* the file that counts, where two hold one UUID */
    GHashTable *by_name; /* the files whose names are not UUIDs */
    bool unsynced;
} TsrShelf;

void tsr_shelf_clear(TsrShelf *shelf);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrShelf, tsr_shelf_clear)

bool tsr_shelf_scan(TsrShelf *shelf, TsrError *error);

/* The path of the level's file, or where it would be made. */
char *tsr_shelf_path(TsrShelf *shelf, const TsrUuid *uuid);
bool tsr_shelf_has(TsrShelf *shelf, const TsrUuid *uuid);
TsrLevel *tsr_shelf_load(TsrShelf *shelf, const TsrUuid *uuid, TsrError *error);

/* Reports that the store has no such level, and is false. */
bool tsr_shelf_fail_missing(const TsrShelf *shelf, const TsrUuid *uuid, TsrError *error);

/* The level that a name in the sequence stands for. Even a name that fits no file gets a UUID, so
 * that its entry can be moved or removed. */
TsrUuid tsr_shelf_identify(TsrShelf *shelf, const char *name);

/* Where the level first stands in the sequence. */
bool tsr_shelf_locate(TsrShelf *shelf, const TsrSequence *sequence, const TsrUuid *uuid,
                      size_t *page, size_t *place);

/* The set of all the levels in the sequence, shown or not. */
GHashTable *tsr_shelf_placed(TsrShelf *shelf, const TsrSequence *sequence);

/* The rest need the store's lock. */

/* Counts a level that is about to be added, or fails at the store's limit. */
bool tsr_shelf_admit(TsrShelf *shelf, const TsrUuid *uuid, TsrError *error);

/* Writes the level's file, whatever is there. A new one is sure to outlast a power cut only after
 * tsr_shelf_sync(), which may be left until many have been written. */
bool tsr_shelf_write(TsrShelf *shelf, const TsrUuid *uuid, const char *text, TsrError *error);
bool tsr_shelf_sync(TsrShelf *shelf, TsrError *error);

#endif
