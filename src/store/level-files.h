/* Which file in levels/ holds which level, for the length of one call.
 *
 * Nearly every file is <uuid>.level, and is found without a look at the others. People also drop
 * in files under other names, so the folder is scanned, once, when that fails. */
#ifndef TSR_STORE_LEVEL_FILES_H
#define TSR_STORE_LEVEL_FILES_H

#include "store/store.h"

typedef struct {
    TsrUuid uuid;
    char *name;
} TsrLevelFile;

/* Start one as `g_auto(TsrLevelFiles) files = {store}`. */
typedef struct {
    const TsrStore *store;
    GPtrArray *all;      /* of TsrLevelFile, by name, once scanned */
    GHashTable *by_uuid; /* the file that counts, where two hold one UUID */
    GHashTable *by_name; /* the files whose names are not UUIDs */
    bool unsynced;
} TsrLevelFiles;

void tsr_level_files_clear(TsrLevelFiles *files);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrLevelFiles, tsr_level_files_clear)

bool tsr_level_files_scan(TsrLevelFiles *files, TsrError *error);

/* The path of the level's file, or where it would be made. */
char *tsr_level_files_path(TsrLevelFiles *files, const TsrUuid *uuid);
bool tsr_level_files_has(TsrLevelFiles *files, const TsrUuid *uuid);
TsrLevel *tsr_level_files_load(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error);

/* Reports that the store has no such level, and is false. */
bool tsr_level_files_fail_missing(const TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error);

/* The level that a name in the sequence stands for. Even a name that fits no file gets a UUID, so
 * that its entry can be moved or removed. */
TsrUuid tsr_level_files_identify(TsrLevelFiles *files, const char *name);

/* Where the level first stands in the sequence. */
bool tsr_level_files_locate(TsrLevelFiles *files, const TsrSequence *sequence, const TsrUuid *uuid,
                            size_t *page, size_t *place);

/* The set of all the levels in the sequence, shown or not. */
GHashTable *tsr_level_files_placed(TsrLevelFiles *files, const TsrSequence *sequence);

/* Takes a level off every page that has it. Returns what the sequence called it, or NULL if it
 * was on none. */
char *tsr_level_files_take_off(TsrLevelFiles *files, TsrSequence *sequence, const TsrUuid *uuid);

/* The rest need the store's lock. */

/* Counts a level that is about to be added, or fails at the store's limit. */
bool tsr_level_files_admit(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error);

/* Writes the level's file, whatever is there. A new one is sure to outlast a power cut only after
 * tsr_level_files_sync(), which may be left until many have been written. */
bool tsr_level_files_write(TsrLevelFiles *files, const TsrUuid *uuid, const char *text,
                           TsrError *error);
bool tsr_level_files_sync(TsrLevelFiles *files, TsrError *error);

#endif
