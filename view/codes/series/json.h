/* The JSON that the command and the service both give. Each result is a new reference. */
#ifndef VIEW_CODES_SERIES_JSON_H
#define VIEW_CODES_SERIES_JSON_H

#include <jansson.h>
#include <tessera/batch.h>

/* "not-issued", "already-redeemed" and so on. */
const char *view_code_status_name(TsrCodeStatus status);

/* status, code, serial, redeemed-at, message, batch, ref, expires, cancelled-at, undone-at and
 * changed. */
json_t *view_verdict_json(const TsrCodeVerdict *verdict);

/* batch, status, count, redeemed, first-serial, last-serial, created, expires and cancelled-at. */
json_t *view_batch_json(const TsrBatch *batch);

/* A count is a string. A time is in UTC, or null for 0. */
json_t *view_count_json(uint64_t count);
json_t *view_time_json(int64_t seconds);

/* That time as text, or NULL for 0. The caller frees it. */
char *view_utc_time(int64_t seconds);

#endif
