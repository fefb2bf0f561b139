#ifndef TSR_STORE_CHANGE_TRASH_H
#define TSR_STORE_CHANGE_TRASH_H

#include "store/level-files.h"

/* trash/<uuid>.<digest>.level, for an older version whose file has this digest. */
char *tsr_trash_version_path(const TsrStore *store, const TsrUuid *uuid, const char *digest);

/* Copies a level's file, which is about to be replaced, to trash/<uuid>.<digest>.level, and
 * returns that path. Fails for a file of a newer format. Needs the store's lock. */
char *tsr_trash_keep_version(const TsrStore *store, const TsrUuid *uuid, const char *path,
                             TsrError *error);

/* Moves a draft that can't be read to trash/<uuid>.<time>.draft. */
bool tsr_trash_take_draft(const TsrStore *store, const TsrUuid *uuid, const char *path,
                          TsrError *error);

/* Forgets a removal or a return that was cut short, once the level has been given another place or
 * none. Needs the store's lock. */
bool tsr_trash_call_off(TsrLevelFiles *files, const TsrUuid *uuid, TsrError *error);

#endif
