/* The folders of a store that are one person's own: progress, drafts and trash. */
#ifndef CLI_LEVELS_GIT_PERSONAL_H
#define CLI_LEVELS_GIT_PERSONAL_H

#include <tessera/base.h>

/* Takes their files out of Git's index, and leaves them on disk. */
bool cli_untrack_personal(const char *store, size_t *count, TsrError *error);

/* Pulling a commit that untracks them deletes them. This writes back those that are missing, from
 * the last commit that had any and was checked out in this clone; so a new clone gets none. */
bool cli_recover_personal(const char *store, size_t *count, TsrError *error);

#endif
