#include "backup/starters.h"

#include <string.h>

#include "store/format/names.h"

const TsrStarterFile *tsr_starter_like(const TsrBackupFile *file)
{
    for (const TsrStarterFile *starter = tsr_starter_files; starter->path; starter++)
        if (g_str_equal(starter->path, file->path + strlen(TSR_BACKUP_STORE "/")))
            return starter;
    return NULL;
}

bool tsr_starter_is_untouched(const TsrStore *store, const TsrStarterFile *starter)
{
    TsrUuid uuid;
    g_autofree char *path = g_build_filename(tsr_store_folder(store), starter->path, NULL);
    g_autofree char *progress =
        tsr_name_uuid(path, &uuid) ? tsr_store_path(store, TSR_PART_PROGRESS, &uuid) : NULL;
    return tsr_file_equals(path, starter->bytes, starter->size) &&
           !(progress && g_file_test(progress, G_FILE_TEST_EXISTS));
}
