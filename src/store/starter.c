#include "store/starter.h"

#include "base/file.h"
#include "base/lock.h"

static bool write_files(const char *folder, TsrError *error)
{
    for (const TsrStarterFile *file = tsr_starter_files; file->path; file++) {
        g_autofree char *path = g_build_filename(folder, file->path, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        if (!tsr_folder_make(parent, error) || !tsr_file_add(path, file->bytes, file->size, error))
            return false;
    }
    g_autofree char *levels = g_build_filename(folder, "levels", NULL);
    return tsr_folder_sync(levels, error) && tsr_folder_sync(folder, error);
}

/* The store is built beside its place and then renamed, so that one which exists is whole, and is
 * never seeded again. */
bool tsr_starter_seed(const char *folder, TsrError *error)
{
    if (g_file_test(folder, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autoptr(TsrLock) lock = tsr_folder_make(parent, error) ? tsr_lock_take(parent, error) : NULL;
    if (!lock)
        return false;
    if (g_file_test(folder, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *staging = g_build_filename(parent, ".new-store", NULL);
    return write_files(staging, error) && tsr_file_move(staging, folder, error);
}
