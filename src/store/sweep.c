#include "store/sweep.h"

#include <glib/gstdio.h>

#include "base/file.h"

/* Drafts and exports are written without the lock, so a young file may still be in use. */
#define ABANDONED_AFTER G_TIME_SPAN_DAY

static bool is_abandoned(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_mtime < (g_get_real_time() - ABANDONED_AFTER) / G_TIME_SPAN_SECOND;
}

static void sweep_folder(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        if (!tsr_file_is_temporary(name))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_abandoned(path))
            (void)g_unlink(path);
    }
}

void tsr_store_sweep(const TsrStore *store)
{
    for (TsrStorePart part = 0; part < TSR_PART_COUNT; part++)
        sweep_folder(store->folders[part]);
}
