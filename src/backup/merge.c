#include "backup/merge.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"

char *tsr_incoming_place(const TsrIncoming *incoming)
{
    return g_build_filename(incoming->merge->home, incoming->file->path, NULL);
}

bool tsr_file_equals(const char *path, const void *bytes, size_t size)
{
    size_t found = 0;
    g_autofree char *there =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? tsr_file_read(path, size, &found, NULL) : NULL;
    return there && found == size && memcmp(there, bytes, size) == 0;
}

bool tsr_incoming_equals(const TsrIncoming *incoming, const char *path)
{
    return tsr_file_equals(path, incoming->bytes, incoming->size);
}

bool tsr_incoming_write(const TsrIncoming *incoming, const char *path, TsrError *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return tsr_folder_make(folder, error) &&
           tsr_file_write(path, incoming->bytes, incoming->size, error);
}

bool tsr_incoming_report(const TsrIncoming *incoming, TsrOutcome outcome, const TsrUuid *uuid,
                         const char *message)
{
    tsr_report_add(incoming->merge->report, outcome, incoming->file->path, uuid, "%s", message);
    return true;
}

bool tsr_incoming_report_present(const TsrIncoming *incoming, const TsrUuid *uuid)
{
    return tsr_incoming_report(incoming, TSR_OUTCOME_PRESENT, uuid, "already here");
}

bool tsr_merge_note_failure(TsrMerge *merge, const TsrBackupFile *file, const TsrError *failure,
                            TsrError *error)
{
    if (failure->code == TSR_ERROR_SYSTEM || failure->code == TSR_ERROR_CANCELLED)
        return TSR_FAIL(error, failure->code, "%s", failure->message);
    tsr_report_add_failure(merge->report, file->path, NULL, failure);
    return true;
}

static bool make_staging(TsrMerge *merge, TsrError *error)
{
    g_autofree char *folder = g_build_filename(merge->home, ".backup-XXXXXX", NULL);
    if (!tsr_folder_make(merge->home, error))
        return false;
    if (!g_mkdtemp(folder)) {
        tsr_error_set_errno(error, errno, "create the folder", folder);
        return false;
    }
    merge->staging = g_steal_pointer(&folder);
    return true;
}

/* The parts that are staged have no name in common, so one folder holds them all. */
bool tsr_incoming_stage(const TsrIncoming *incoming, bool is_awaited, TsrError *error)
{
    TsrMerge *merge = incoming->merge;
    if (!merge->staging && !make_staging(merge, error))
        return false;
    char *path = g_build_filename(merge->staging, incoming->file->name, NULL);
    g_hash_table_insert(merge->staged, path, (void *)incoming->file);
    if (is_awaited)
        g_hash_table_add(merge->awaited, (void *)incoming->file);
    return tsr_file_add(path, incoming->bytes, incoming->size, error);
}

void tsr_merge_unstage(TsrMerge *merge)
{
    GHashTableIter each;
    void *path = NULL;
    for (g_hash_table_iter_init(&each, merge->staged); g_hash_table_iter_next(&each, &path, NULL);)
        (void)g_unlink(path);
    if (merge->staging)
        (void)g_rmdir(merge->staging);
}
