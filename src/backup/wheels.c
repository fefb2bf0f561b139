#include "backup/wheels.h"

#include "base/error.h"
#include "internal/autoptr.h"
#include "spinner/record/file.h"
#include "spinner/record/merge.h"
#include "spinner/saved.h"

typedef struct {
    const TsrRecord *theirs;
    bool has_news;
} Joining;

static bool join(TsrRecord *record, void *data, TsrError *error)
{
    Joining *joining = data;
    joining->has_news = tsr_record_merge(record, joining->theirs);
    return true;
}

/* The file in the backup that has the same stem, or NULL. */
static const TsrBackupFile *find_partner(const TsrIncoming *incoming, const char *extension)
{
    g_autofree char *name = tsr_backup_partner(incoming->file->name, extension);
    return tsr_backup_archive_find(incoming->merge->archive, TSR_BACKUP_WHEELS, name);
}

/* A record follows its wheel to the name that it has here. A bad one does not keep the wheel out.
 */
static bool merge_record(const TsrIncoming *wheel, const char *folder, const char *name,
                         bool *has_news, TsrError *error)
{
    const TsrBackupFile *file = find_partner(wheel, TSR_RECORD_EXTENSION);
    if (!file)
        return true;
    TsrError failure;
    g_autofree char *bytes =
        tsr_backup_archive_read(wheel->merge->archive, &file->member, &failure);
    g_autoptr(TsrRecord) theirs =
        bytes ? tsr_record_parse(bytes, file->member.size, file->path, &failure) : NULL;
    Joining joining = {theirs};
    g_autoptr(TsrRecord) joined =
        theirs ? tsr_record_change(folder, name, join, &joining, &failure) : NULL;
    *has_news = joined && joining.has_news;
    return joined || tsr_merge_note_failure(wheel->merge, file, &failure, error);
}

static bool merge_saved(const TsrIncoming *incoming, TsrError *error)
{
    g_autofree char *folder =
        g_build_filename(incoming->merge->home, tsr_backup_folder(TSR_BACKUP_WHEELS), NULL);
    TsrWheelArrival arrival;
    if (!tsr_wheel_take_in(folder, incoming->bytes, incoming->size, incoming->file->path, &arrival,
                           error))
        return false;
    g_autofree char *name = arrival.name;
    bool has_news = false;
    if (!merge_record(incoming, folder, name, &has_news, error))
        return false;
    if (arrival.was_there && !has_news)
        return tsr_incoming_report_present(incoming, NULL);
    if (arrival.was_there) {
        g_autofree char *message = g_strdup_printf("added to the record of '%s'", name);
        return tsr_incoming_report(incoming, TSR_OUTCOME_MERGED, NULL, message);
    }
    g_autofree char *message = g_strdup_printf(
        arrival.is_renamed ? "added the wheel '%s', since its own name is taken" : "added '%s'",
        name);
    return tsr_incoming_report(
        incoming, arrival.is_renamed ? TSR_OUTCOME_KEPT_BOTH : TSR_OUTCOME_ADDED, NULL, message);
}

static bool merge_aside(const TsrIncoming *incoming, TsrError *error)
{
    g_autofree char *place = tsr_incoming_place(incoming);
    if (g_file_test(place, G_FILE_TEST_EXISTS))
        return tsr_incoming_report_present(incoming, NULL);
    return tsr_incoming_write(incoming, place, error) &&
           tsr_incoming_report(incoming, TSR_OUTCOME_ADDED, NULL,
                               "added a list that was set aside");
}

bool tsr_merge_wheel(const TsrIncoming *incoming, TsrError *error)
{
    const char *name = incoming->file->name;
    if (g_str_has_suffix(name, TSR_RECORD_EXTENSION))
        return find_partner(incoming, TSR_WHEEL_EXTENSION) ||
               TSR_FAIL(error, TSR_ERROR_NOT_FOUND,
                        "left out, since it is the record of a wheel that the backup lacks");
    return g_str_has_suffix(name, TSR_BACKUP_ASIDE) ? merge_aside(incoming, error)
                                                    : merge_saved(incoming, error);
}
