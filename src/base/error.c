#include "base/error.h"

#include <errno.h>
#include <string.h>

/* A message that is too long loses its middle, since it starts with the place and ends with the
 * cause. */
static void store_message(TsrError *error, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    size_t length = strlen(valid);
    if (length < sizeof error->message) {
        memcpy(error->message, valid, length + 1);
        return;
    }
    size_t keep = sizeof error->message / 2 - 8;
    const char *head_end = g_utf8_find_prev_char(valid, valid + keep);
    const char *tail = g_utf8_find_next_char(valid + length - keep, NULL);
    g_snprintf(error->message, sizeof error->message, "%.*s...%s", (int)(head_end - valid), valid,
               tail);
}

void tsr_error_set(TsrError *error, TsrErrorCode code, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error->code = code;
    store_message(error, text);
}

void tsr_error_set_errno(TsrError *error, int number, const char *action, const char *path)
{
    tsr_error_set(error, number == ENOENT ? TSR_ERROR_NOT_FOUND : TSR_ERROR_SYSTEM,
                  "cannot %s %s: %s", action, path, g_strerror(number));
}

void tsr_error_prefix(TsrError *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *context = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    tsr_error_set(error, error->code, "%s: %s", context, error->message);
}
