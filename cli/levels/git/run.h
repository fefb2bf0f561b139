/* Running Git. */
#ifndef CLI_LEVELS_GIT_RUN_H
#define CLI_LEVELS_GIT_RUN_H

#include <glib.h>
#include <tessera/base.h>

#define CLI_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* What Git prints when it is run in `folder` with the words of `words` and then of `more`, which
 * may be NULL. If it fails, NULL, and `error` has its message, in English. */
char *cli_git(const char *folder, const char *const *words, const char *const *more,
              TsrError *error);

/* The same as lines, with Git's quotes taken off the names of files. */
GStrv cli_git_lines(const char *folder, const char *const *words, const char *const *more,
                    TsrError *error);

bool cli_git_succeeds(const char *folder, const char *const *words, const char *const *more,
                      TsrError *error);

#endif
