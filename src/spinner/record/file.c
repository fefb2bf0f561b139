#include "spinner/record/file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/json.h"
#include "base/lock.h"
#include "spinner/record/record.h"
#include "spinner/wheel.h"

enum {
    FORMAT = 1,
    MAX_FILE_BYTES = 1 << 30,
};

static bool read_round(const json_t *object, size_t *round, TsrError *error)
{
    int64_t number = 0;
    if (!tsr_json_whole(json_object_get(object, "round"), &number) || number < 1 ||
        number > TSR_RECORD_MAX_ROUND)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"round\" must be a whole number from 1 to %d",
                        TSR_RECORD_MAX_ROUND);
    *round = (size_t)number;
    return true;
}

static bool read_labels(const json_t *object, const char *key, GPtrArray *labels, TsrError *error)
{
    const json_t *list = json_object_get(object, key);
    bool is_list = json_is_array(list);
    for (size_t i = 0; is_list && i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        char *label = text ? tsr_label_new(text, "label", NULL) : NULL;
        is_list = label != NULL;
        g_ptr_array_add(labels, label);
    }
    return is_list || TSR_FAIL(error, TSR_ERROR_INVALID, "\"%s\" must be a list of labels", key);
}

static bool read_absent(TsrRecord *record, const json_t *absent, TsrError *error)
{
    const char *day = json_string_value(json_object_get(absent, "day"));
    if (!day || !tsr_time_is_day(day))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"absent\" needs a \"day\", such as 2026-03-02");
    g_strlcpy(record->day, day, sizeof record->day);
    return read_labels(absent, "labels", record->absent, error);
}

static bool read_draw(TsrRecord *record, const json_t *draw, TsrError *error)
{
    g_autoptr(GPtrArray) winners = g_ptr_array_new_with_free_func(g_free);
    const json_t *time = tsr_json_member(draw, "time");
    size_t round = 0;
    if (!read_round(draw, &round, error) || !read_labels(draw, "winners", winners, error) ||
        (time && !tsr_time_check(json_string_value(time), error)))
        return false;
    for (guint i = 0; i < winners->len; i++) {
        TsrWin win = {g_steal_pointer(&winners->pdata[i]), g_strdup(json_string_value(time)),
                      round};
        g_array_append_val(record->wins, win);
    }
    return true;
}

static bool read_history(TsrRecord *record, const json_t *history, TsrError *error)
{
    if (!json_is_array(history))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"history\" must be a list of draws");
    for (size_t i = 0; i < json_array_size(history); i++) {
        if (!read_draw(record, json_array_get(history, i), error)) {
            tsr_error_prefix(error, "draw %zu", i + 1);
            return false;
        }
    }
    return true;
}

static TsrRecord *record_from_document(const json_t *document, const char *path, TsrError *error)
{
    if (!document || !tsr_json_check_format(document, FORMAT, path, error))
        return NULL;
    g_autoptr(TsrRecord) record = tsr_record_new();
    const json_t *absent = tsr_json_member(document, "absent");
    if (read_round(document, &record->round, error) &&
        read_labels(document, "out", record->out, error) &&
        (!absent || read_absent(record, absent, error)) &&
        read_history(record, json_object_get(document, "history"), error))
        return g_steal_pointer(&record);
    tsr_error_prefix(error, "%s", path);
    return NULL;
}

static json_t *labels_json(const GPtrArray *labels)
{
    json_t *list = json_array();
    for (guint i = 0; i < labels->len; i++)
        json_array_append_new(list, json_string(labels->pdata[i]));
    return list;
}

/* Wins of one moment share an item, so a draw of thousands takes little more than its labels. */
static json_t *history_json(const TsrRecord *record)
{
    json_t *history = json_array();
    json_t *winners = NULL;
    for (size_t i = 0; i < record->wins->len; i++) {
        const TsrWin *win = tsr_record_win(record, i);
        if (i == 0 || win->round != win[-1].round || g_strcmp0(win->time, win[-1].time) != 0) {
            winners = json_array();
            json_array_append_new(history, json_pack("{ss* sI so}", "time", win->time, "round",
                                                     (json_int_t)win->round, "winners", winners));
        }
        json_array_append_new(winners, json_string(win->label));
    }
    return history;
}

static json_t *document_from_record(const TsrRecord *record)
{
    json_t *absent = record->absent->len > 0 ? json_pack("{ss so}", "day", record->day, "labels",
                                                         labels_json(record->absent))
                                             : NULL;
    return json_pack("{si sI so so* so}", "format", FORMAT, "round", (json_int_t)record->round,
                     "out", labels_json(record->out), "absent", absent, "history",
                     history_json(record));
}

TsrRecord *tsr_record_parse(const void *bytes, size_t size, const char *source, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_parse_foreign(bytes, size, source, error);
    return record_from_document(document, source, error);
}

static TsrRecord *read_record(const TsrWheelSlot *slot, TsrError *error)
{
    TsrError problem;
    g_autoptr(json_t) document = tsr_json_read(slot->record_path, MAX_FILE_BYTES, &problem);
    if (!document && problem.code == TSR_ERROR_NOT_FOUND)
        return tsr_record_new();
    TsrRecord *record = record_from_document(document, slot->record_path, &problem);
    if (!record && problem.code == TSR_ERROR_INVALID)
        tsr_error_set(error, problem.code,
                      "the record of '%s' is damaged; mend its file, or to start afresh, delete "
                      "the file or remove the wheel and save it again: %s",
                      slot->name, problem.message);
    else if (!record)
        tsr_error_set(error, problem.code, "%s", problem.message);
    return record;
}

bool tsr_record_file_check_removable(const TsrWheelSlot *slot, TsrError *error)
{
    TsrError problem = {0};
    g_autoptr(TsrRecord) record = read_record(slot, &problem);
    return record || problem.code == TSR_ERROR_INVALID ||
           TSR_FAIL(error, problem.code, "%s", problem.message);
}

bool tsr_record_file_remove(const TsrWheelSlot *slot, TsrError *error)
{
    return !g_file_test(slot->record_path, G_FILE_TEST_EXISTS) ||
           tsr_file_remove(slot->record_path, error);
}

TsrRecord *tsr_record_load(const char *folder, const char *name, TsrError *error)
{
    g_auto(TsrWheelSlot) slot = {0};
    if (!tsr_wheel_slot_find(&slot, folder, name, error) ||
        !tsr_wheel_slot_check_filled(&slot, error))
        return NULL;
    return read_record(&slot, error);
}

TsrRecord *tsr_record_change(const char *folder, const char *name, TsrRecordFunc change, void *data,
                             TsrError *error)
{
    g_auto(TsrWheelSlot) slot = {0};
    if (!tsr_wheel_slot_find(&slot, folder, name, error) ||
        !tsr_wheel_slot_check_filled(&slot, error))
        return NULL;
    g_autoptr(TsrLock) lock = tsr_lock_take(slot.folder, error);
    /* The wheel may have gone during the wait. */
    if (!lock || !tsr_wheel_slot_check_filled(&slot, error))
        return NULL;
    g_autoptr(TsrRecord) record = read_record(&slot, error);
    g_autoptr(json_t) before = record ? document_from_record(record) : NULL;
    if (!record || !change(record, data, error))
        return NULL;
    g_autoptr(json_t) after = document_from_record(record);
    if (json_equal(before, after))
        return g_steal_pointer(&record);
    tsr_folder_sweep(slot.folder);
    return tsr_json_write(slot.record_path, after, error) ? g_steal_pointer(&record) : NULL;
}
