#include "scratch.h"

#include <ftw.h>
#include <stdio.h>

Scratch *scratch_new(void)
{
    char *folder = g_dir_make_tmp("tessera-test-XXXXXX", NULL);
    g_assert_nonnull(folder);
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

void scratch_free(Scratch *folder)
{
    g_assert_cmpint(nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS), ==, 0);
    g_free(folder);
}

char *shared_path(const char *name)
{
    const char *shared = g_getenv("TESSERA_SHARED");
    g_autofree char *path = g_build_filename(shared ? shared : "../shared", name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    if (g_getenv("TESSERA_NO_SKIPS"))
        g_test_fail_printf("%s is missing", path);
    else
        g_test_skip_printf("%s is missing; set TESSERA_SHARED", path);
    return NULL;
}
