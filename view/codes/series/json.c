#include "view/codes/series/json.h"

#include <glib.h>

const char *view_code_status_name(TsrCodeStatus status)
{
    static const char *const names[] = {
        [TSR_CODE_STATUS_MALFORMED] = "malformed",
        [TSR_CODE_STATUS_NOT_ISSUED] = "not-issued",
        [TSR_CODE_STATUS_ISSUED] = "issued",
        [TSR_CODE_STATUS_REDEEMED] = "redeemed",
        [TSR_CODE_STATUS_ALREADY_REDEEMED] = "already-redeemed",
        [TSR_CODE_STATUS_CANCELLED] = "cancelled",
        [TSR_CODE_STATUS_EXPIRED] = "expired",
    };
    return names[status];
}

json_t *view_count_json(uint64_t count)
{
    return json_sprintf("%" G_GUINT64_FORMAT, count);
}

char *view_utc_time(int64_t seconds)
{
    g_autoptr(GDateTime) time = seconds ? g_date_time_new_from_unix_utc(seconds) : NULL;
    return time ? g_date_time_format_iso8601(time) : NULL;
}

json_t *view_time_json(int64_t seconds)
{
    g_autofree char *text = view_utc_time(seconds);
    return text ? json_string(text) : json_null();
}

/* A message may repeat what was typed, which need not be UTF-8. */
static json_t *text_json(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

json_t *view_verdict_json(const TsrCodeVerdict *verdict)
{
    uint64_t serial = tsr_code_verdict_serial(verdict);
    const char *status = view_code_status_name(tsr_code_verdict_status(verdict));
    json_t *json = json_object();
    json_object_set_new(json, "status", json_string(status));
    json_object_set_new(json, "code", text_json(tsr_code_verdict_code(verdict)));
    json_object_set_new(json, "serial", serial ? view_count_json(serial) : json_null());
    json_object_set_new(json, "redeemed-at", view_time_json(tsr_code_verdict_redeemed_at(verdict)));
    json_object_set_new(json, "message", text_json(tsr_code_verdict_message(verdict)));
    json_object_set_new(json, "batch", text_json(tsr_code_verdict_batch(verdict)));
    json_object_set_new(json, "ref", text_json(tsr_code_verdict_ref(verdict)));
    json_object_set_new(json, "expires", view_time_json(tsr_code_verdict_expires(verdict)));
    json_object_set_new(json, "cancelled-at",
                        view_time_json(tsr_code_verdict_cancelled_at(verdict)));
    json_object_set_new(json, "undone-at", view_time_json(tsr_code_verdict_undone_at(verdict)));
    json_object_set_new(json, "changed", json_boolean(tsr_code_verdict_changed(verdict)));
    return json;
}

json_t *view_batch_json(const TsrBatch *batch)
{
    const char *status = view_code_status_name(tsr_batch_status(batch));
    json_t *json = json_object();
    json_object_set_new(json, "batch", text_json(tsr_batch_label(batch)));
    json_object_set_new(json, "status", json_string(status));
    json_object_set_new(json, "count", view_count_json(tsr_batch_count(batch)));
    json_object_set_new(json, "redeemed", view_count_json(tsr_batch_redeemed(batch)));
    json_object_set_new(json, "first-serial", view_count_json(tsr_batch_first_serial(batch)));
    json_object_set_new(json, "last-serial", view_count_json(tsr_batch_last_serial(batch)));
    json_object_set_new(json, "created", view_time_json(tsr_batch_created(batch)));
    json_object_set_new(json, "expires", view_time_json(tsr_batch_expires(batch)));
    json_object_set_new(json, "cancelled-at", view_time_json(tsr_batch_cancelled_at(batch)));
    return json;
}
