#include <string.h>
#include <tessera/backup.h>

#include "backup/layout.h"
#include "base/error.h"
#include "base/file.h"
#include "base/lock.h"
#include "raffle/kept.h"
#include "spinner/slot.h"
#include "store/listing/list.h"

typedef struct {
    const char *name;
    int64_t touched;
} Dated;

static int oldest_first(const void *a, const void *b)
{
    const Dated *first = a;
    const Dated *second = b;
    return (first->touched > second->touched) - (first->touched < second->touched);
}

/* A raffle that is drawn stays so, and can safely be read again. A record needs its wheel. */
static bool is_wanted(TsrBackupPart part, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    if (part == TSR_BACKUP_RAFFLES)
        return tsr_raffle_file_is_drawn(path);
    if (!g_str_has_suffix(path, TSR_RECORD_EXTENSION))
        return true;
    g_autofree char *wheel = tsr_backup_partner(path, TSR_WHEEL_EXTENSION);
    return g_file_test(wheel, G_FILE_TEST_IS_REGULAR);
}

/* Drafts and the trash are listed by age, so they are loaded in that order. */
static GArray *choose_files(const char *folder, const GPtrArray *names, TsrBackupPart part)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(Dated));
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        Dated file = {names->pdata[i], tsr_file_touched(path)};
        if (tsr_backup_holds(part, file.name) && is_wanted(part, path))
            g_array_append_val(files, file);
    }
    if (part == TSR_BACKUP_DRAFTS || part == TSR_BACKUP_TRASH)
        g_array_sort(files, oldest_first);
    return files;
}

/* One that has gone since it was listed, such as a draft that was saved, is no loss. */
static bool add_file(TsrZipWriter *writer, const char *home, const char *name, TsrError *error)
{
    g_autofree char *path = g_build_filename(home, name, NULL);
    size_t size = 0;
    TsrError failure;
    char *bytes = tsr_file_read(path, TSR_ZIP_MAX_UNPACKED, &size, &failure);
    if (bytes)
        return tsr_zip_writer_add(writer, name, bytes, size, error);
    return failure.code == TSR_ERROR_NOT_FOUND ||
           TSR_FAIL(error, failure.code, "%s", failure.message);
}

static bool add_files(TsrZipWriter *writer, const char *home, TsrProgressFunc progress, void *data,
                      TsrError *error)
{
    /* So that no level is caught between its page and the trash. */
    g_autofree char *store = g_build_filename(home, TSR_BACKUP_STORE, NULL);
    bool has_store = g_file_test(store, G_FILE_TEST_IS_DIR);
    g_autoptr(TsrLock) lock = has_store ? tsr_lock_take(store, error) : NULL;
    if (has_store && !lock)
        return false;
    for (TsrBackupPart part = 0; part < TSR_BACKUP_PART_COUNT; part++) {
        g_autofree char *folder = g_build_filename(home, tsr_backup_folder(part), NULL);
        g_autoptr(GPtrArray) names = tsr_folder_list(folder, error);
        if (!names)
            return false;
        g_autoptr(GArray) files = choose_files(folder, names, part);
        for (guint i = 0; i < files->len; i++) {
            g_autofree char *name = g_strconcat(tsr_backup_folder(part), "/",
                                                g_array_index(files, Dated, i).name, NULL);
            if (!tsr_store_tick(progress, 0, 0, data, error) ||
                !add_file(writer, home, name, error))
                return false;
        }
    }
    return true;
}

static bool add_text(TsrZipWriter *writer, const char *name, const char *text, TsrError *error)
{
    return !text || tsr_zip_writer_add(writer, name, g_strdup(text), strlen(text), error);
}

bool tsr_backup_write(const char *home, const char *path, const char *settings,
                      TsrProgressFunc progress, void *data, TsrError *error)
{
    if (settings && strlen(settings) > TSR_BACKUP_MAX_SETTINGS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the settings, with the spinner's list, are past the limit of 16 MiB");
    g_autofree char *folder = tsr_backup_home(home);
    g_autofree char *marker = g_strdup_printf("{\"format\": %d}\n", TSR_BACKUP_FORMAT);
    g_autoptr(TsrZipWriter) writer = tsr_zip_writer_new(&tsr_backup_kind);
    return add_text(writer, TSR_BACKUP_MARKER, marker, error) &&
           add_text(writer, TSR_BACKUP_SETTINGS, settings, error) &&
           add_files(writer, folder, progress, data, error) &&
           tsr_zip_writer_save(writer, path, progress, data, error);
}
