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
    char digits[24];
    g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, count);
    return json_string_nocheck(digits);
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
    json_t *json = text ? json_string(text) : json_null();
    g_autofree char *mended = json ? NULL : g_utf8_make_valid(text, -1);
    return json ? json : json_string(mended);
}

/* Takes over `value`. The key is ASCII. */
static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new_nocheck(object, key, value);
}

json_t *view_verdict_json(const TsrCodeVerdict *verdict)
{
    uint64_t serial = tsr_code_verdict_serial(verdict);
    const char *status = view_code_status_name(tsr_code_verdict_status(verdict));
    json_t *json = json_object();
    put(json, "status", json_string(status));
    put(json, "code", text_json(tsr_code_verdict_code(verdict)));
    put(json, "serial", serial ? view_count_json(serial) : json_null());
    put(json, "redeemed-at", view_time_json(tsr_code_verdict_redeemed_at(verdict)));
    put(json, "message", text_json(tsr_code_verdict_message(verdict)));
    put(json, "batch", text_json(tsr_code_verdict_batch(verdict)));
    put(json, "ref", text_json(tsr_code_verdict_ref(verdict)));
    put(json, "expires", view_time_json(tsr_code_verdict_expires(verdict)));
    put(json, "cancelled-at", view_time_json(tsr_code_verdict_cancelled_at(verdict)));
    put(json, "undone-at", view_time_json(tsr_code_verdict_undone_at(verdict)));
    put(json, "changed", json_boolean(tsr_code_verdict_changed(verdict)));
    return json;
}

json_t *view_batch_json(const TsrBatch *batch)
{
    const char *status = view_code_status_name(tsr_batch_status(batch));
    json_t *json = json_object();
    put(json, "batch", text_json(tsr_batch_label(batch)));
    put(json, "status", json_string(status));
    put(json, "count", view_count_json(tsr_batch_count(batch)));
    put(json, "redeemed", view_count_json(tsr_batch_redeemed(batch)));
    put(json, "first-serial", view_count_json(tsr_batch_first_serial(batch)));
    put(json, "last-serial", view_count_json(tsr_batch_last_serial(batch)));
    put(json, "created", view_time_json(tsr_batch_created(batch)));
    put(json, "expires", view_time_json(tsr_batch_expires(batch)));
    put(json, "cancelled-at", view_time_json(tsr_batch_cancelled_at(batch)));
    return json;
}
