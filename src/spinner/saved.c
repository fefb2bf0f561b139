#include "spinner/saved.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/json.h"
#include "base/lock.h"
#include "spinner/record/file.h"
#include "spinner/slot.h"
#include "spinner/wheel.h"

enum {
    FORMAT = 1,
    /* Enough for a full wheel of the longest labels with every byte escaped. */
    MAX_FILE_BYTES = 640 << 20,
};

static bool check_document(const json_t *document, const char *path, TsrError *error)
{
    if (!document || !tsr_json_check_format(document, FORMAT, path, error))
        return false;
    return (json_is_string(json_object_get(document, "name")) &&
            json_is_array(json_object_get(document, "entries"))) ||
           TSR_FAIL(error, TSR_ERROR_INVALID, "%s: a saved wheel needs a \"name\" and \"entries\"",
                    path);
}

static json_t *read_document(const char *path, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_read(path, MAX_FILE_BYTES, error);
    return check_document(document, path, error) ? g_steal_pointer(&document) : NULL;
}

/* A damaged file may be replaced or removed on request. One that may be whole is left alone. */
static bool check_changeable(const TsrWheelSlot *slot, TsrError *error)
{
    TsrError problem;
    g_autoptr(json_t) document = read_document(slot->path, &problem);
    return document || problem.code == TSR_ERROR_INVALID ||
           TSR_FAIL(error, problem.code, "%s", problem.message);
}

static bool add_stored_entry(TsrWheel *wheel, json_t *entry, TsrError *error)
{
    const char *label = NULL;
    const char *weight = NULL;
    const char *color = NULL;
    if (json_unpack(entry, "{ss s?s s?s}", "label", &label, "weight", &weight, "color", &color))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "it needs a \"label\"; that, \"weight\" and \"color\" are strings");
    return tsr_wheel_add(wheel, label, weight, color, error);
}

static TsrWheel *wheel_from_document(const json_t *document, const char *path, TsrError *error)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    const json_t *entries = json_object_get(document, "entries");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        if (!add_stored_entry(wheel, json_array_get(entries, i), error)) {
            tsr_error_prefix(error, "%s: entry %zu", path, i + 1);
            return NULL;
        }
    }
    return g_steal_pointer(&wheel);
}

static json_t *document_from_wheel(const TsrWheel *wheel, const char *name)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        json_array_append_new(entries, json_pack("{ss ss ss*}", "label", tsr_wheel_label(wheel, i),
                                                 "weight", tsr_wheel_weight(wheel, i), "color",
                                                 tsr_wheel_given_color(wheel, i)));
    return json_pack("{si ss so}", "format", FORMAT, "name", name, "entries", entries);
}

/* Release 1.0 removes a wheel and leaves its record, as can a crash. */
static bool write_new(const TsrWheelSlot *slot, const json_t *document, TsrError *error)
{
    return tsr_record_file_remove(slot, error) && tsr_json_write(slot->path, document, error);
}

bool tsr_wheel_save(const TsrWheel *wheel, const char *folder, const char *name, bool replace,
                    TsrError *error)
{
    g_auto(TsrWheelSlot) slot = {0};
    if (!tsr_wheel_slot_find(&slot, folder, name, error) || !tsr_folder_make(slot.folder, error))
        return false;
    g_autoptr(TsrLock) lock = tsr_lock_take(slot.folder, error);
    if (!lock)
        return false;
    tsr_folder_sweep(slot.folder);
    bool taken = tsr_wheel_slot_check_filled(&slot, NULL);
    if (taken && !check_changeable(&slot, error))
        return false;
    if (taken && !replace)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT, "there is a saved wheel '%s' already",
                        slot.name);
    g_autoptr(json_t) document = document_from_wheel(wheel, slot.name);
    return taken ? tsr_json_write(slot.path, document, error) : write_new(&slot, document, error);
}

TsrWheel *tsr_wheel_load(const char *folder, const char *name, TsrError *error)
{
    g_auto(TsrWheelSlot) slot = {0};
    if (!tsr_wheel_slot_find(&slot, folder, name, error) ||
        !tsr_wheel_slot_check_filled(&slot, error))
        return NULL;
    g_autoptr(json_t) document = read_document(slot.path, error);
    return document ? wheel_from_document(document, slot.path, error) : NULL;
}

bool tsr_wheel_remove_saved(const char *folder, const char *name, TsrError *error)
{
    g_auto(TsrWheelSlot) slot = {0};
    if (!tsr_wheel_slot_find(&slot, folder, name, error) ||
        !tsr_wheel_slot_check_filled(&slot, error))
        return false;
    g_autoptr(TsrLock) lock = tsr_lock_take(slot.folder, error);
    return lock && check_changeable(&slot, error) &&
           tsr_record_file_check_removable(&slot, error) && tsr_file_remove(slot.path, error) &&
           tsr_record_file_remove(&slot, error);
}

static bool holds_entries_of(const TsrWheelSlot *slot, const TsrWheel *wheel)
{
    g_autoptr(TsrWheel) saved = tsr_wheel_load(slot->folder, slot->name, NULL);
    g_autoptr(json_t) theirs = saved ? document_from_wheel(saved, "") : NULL;
    g_autoptr(json_t) ours = document_from_wheel(wheel, "");
    return json_equal(theirs, ours);
}

/* The name gives up its end where the number would not fit. */
static char *numbered_name(const char *name, unsigned number)
{
    g_autofree char *tail = number > 1 ? g_strdup_printf(" (%u)", number) : g_strdup("");
    const char *end = name + strlen(name);
    while (number > 1 && (size_t)(end - name) + strlen(tail) > TSR_WHEEL_MAX_LABEL_BYTES)
        end = g_utf8_prev_char(end);
    return g_strdup_printf("%.*s%s", (int)(end - name), name, tail);
}

bool tsr_wheel_take_in(const char *folder, const void *bytes, size_t size, const char *source,
                       TsrWheelArrival *arrival, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_parse_foreign(bytes, size, source, error);
    g_autoptr(TsrWheel) wheel = check_document(document, source, error)
                                    ? wheel_from_document(document, source, error)
                                    : NULL;
    g_autoptr(TsrLock) lock =
        wheel && tsr_folder_make(folder, error) ? tsr_lock_take(folder, error) : NULL;
    for (unsigned number = 1; lock; number++) {
        g_autofree char *name =
            numbered_name(json_string_value(json_object_get(document, "name")), number);
        g_auto(TsrWheelSlot) slot = {0};
        if (!tsr_wheel_slot_find(&slot, folder, name, error))
            return false;
        bool is_filled = tsr_wheel_slot_check_filled(&slot, NULL);
        if (is_filled && !holds_entries_of(&slot, wheel))
            continue;
        json_object_set_new(document, "name", json_string(slot.name));
        if (!is_filled && !write_new(&slot, document, error))
            return false;
        *arrival = (TsrWheelArrival){g_steal_pointer(&slot.name), number > 1, is_filled};
        return true;
    }
    return false;
}

typedef struct {
    char *order;
    char *name;
    size_t entries;
} Summary;

static void clear_summary(void *data)
{
    Summary *summary = data;
    g_free(summary->order);
    g_free(summary->name);
}

static int compare_summaries(const void *a, const void *b)
{
    return strcmp(((const Summary *)a)->order, ((const Summary *)b)->order);
}

static bool summarize(const char *folder, const char *file, GArray *summaries, TsrError *error)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autoptr(json_t) document = read_document(path, error);
    g_autoptr(TsrWheel) wheel = document ? wheel_from_document(document, path, error) : NULL;
    if (!wheel)
        return false;
    g_auto(TsrWheelSlot) slot = {0};
    if (!tsr_wheel_slot_find(&slot, folder, json_string_value(json_object_get(document, "name")),
                             error)) {
        tsr_error_prefix(error, "%s", path);
        return false;
    }
    if (!g_str_equal(slot.path, path))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: to use the wheel '%s', move it to %s", path,
                        slot.name, slot.path);
    Summary summary = {tsr_wheel_name_fold(slot.name), g_strdup(slot.name), tsr_wheel_count(wheel)};
    g_array_append_val(summaries, summary);
    return true;
}

bool tsr_wheel_each_saved(const char *folder, TsrSavedWheelFunc visit, void *data, TsrError *error)
{
    g_autofree char *path = tsr_wheel_folder(folder);
    g_autoptr(GPtrArray) files = tsr_folder_list(path, error);
    if (!files)
        return false;
    g_autoptr(GArray) summaries = g_array_new(FALSE, FALSE, sizeof(Summary));
    g_array_set_clear_func(summaries, clear_summary);
    for (guint i = 0; i < files->len; i++) {
        const char *file = g_ptr_array_index(files, i);
        TsrError problem;
        if (g_str_has_suffix(file, TSR_WHEEL_EXTENSION) &&
            !summarize(path, file, summaries, &problem))
            visit(NULL, 0, &problem, data);
    }
    g_array_sort(summaries, compare_summaries);
    for (guint i = 0; i < summaries->len; i++) {
        const Summary *summary = &g_array_index(summaries, Summary, i);
        visit(summary->name, summary->entries, NULL, data);
    }
    return true;
}
