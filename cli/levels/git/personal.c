#include "levels/git/personal.h"

#include "levels/git/run.h"

enum {
    FILES_AT_ONCE = 500,
};

static const char *const folders[] = {"save-data/", "drafts/", "trash/", NULL};

bool cli_untrack_personal(const char *store, size_t *count, TsrError *error)
{
    g_auto(GStrv) files = cli_git_lines(store, CLI_WORDS("ls-files", "--"), folders, error);
    *count = files ? g_strv_length(files) : 0;
    return files && (!*files || cli_git_succeeds(store,
                                                 CLI_WORDS("rm", "-r", "--cached", "--force",
                                                           "--quiet", "--ignore-unmatch", "--"),
                                                 folders, error));
}

static bool restore_missing(const char *store, const char *commit, char **files, size_t *count,
                            TsrError *error)
{
    g_autofree char *source = g_strconcat("--source=", commit, NULL);
    while (*files) {
        const char *missing[FILES_AT_ONCE + 1] = {NULL};
        size_t found = 0;
        for (; *files && found < FILES_AT_ONCE; files++) {
            g_autofree char *path = g_build_filename(store, *files, NULL);
            if (!g_file_test(path, G_FILE_TEST_EXISTS))
                missing[found++] = *files;
        }
        if (found > 0 &&
            !cli_git_succeeds(store, CLI_WORDS("--literal-pathspecs", "restore", source, "--"),
                              missing, error))
            return false;
        *count += found;
    }
    return true;
}

bool cli_recover_personal(const char *store, size_t *count, TsrError *error)
{
    *count = 0;
    g_auto(GStrv) ever = cli_git_lines(
        store, CLI_WORDS("rev-list", "-1", "--full-history", "HEAD", "--"), folders, NULL);
    if (!ever || !*ever)
        return true;
    g_auto(GStrv) commits =
        cli_git_lines(store, CLI_WORDS("rev-list", "--walk-reflogs", "HEAD"), NULL, error);
    for (char **commit = commits; commit && *commit; commit++) {
        g_auto(GStrv) files = cli_git_lines(
            store, CLI_WORDS("ls-tree", "-r", "--name-only", *commit, "--"), folders, error);
        if (!files)
            return false;
        /* What HEAD itself has was deleted by the user, and not by a pull. */
        if (*files)
            return commit == commits || restore_missing(store, *commit, files, count, error);
    }
    return commits != NULL;
}
