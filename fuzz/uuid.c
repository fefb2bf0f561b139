/* Whatever is read as a UUID holds exactly the digits that are written back. */
#include <glib.h>
#include <string.h>
#include <tessera/uuid.h>

#include "fuzz.h"

static char *without_dashes(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) parts = g_strsplit(lower, "-", -1);
    return g_strjoinv("", parts);
}

static void check_round_trip(const TsrUuid *uuid, char text[TSR_UUID_TEXT_SIZE])
{
    TsrUuid again;
    g_assert_true(g_uuid_string_is_valid(tsr_uuid_format(uuid, text)));
    g_assert_true(tsr_uuid_parse(text, &again, NULL));
    g_assert_cmpmem(&again, sizeof again, uuid, sizeof *uuid);
    int64_t seconds;
    uint32_t nanoseconds;
    if (tsr_uuid_time(uuid, &seconds, &nanoseconds))
        g_assert_cmpuint(nanoseconds, <, 1000000000);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *input = g_strndup(size ? (const char *)data : "", size);
    TsrError error;
    TsrUuid uuid;
    if (!tsr_uuid_parse(input, &uuid, &error)) {
        g_assert_false(g_uuid_string_is_valid(input));
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
        return 0;
    }
    char text[TSR_UUID_TEXT_SIZE];
    check_round_trip(&uuid, text);
    g_autofree char *given = without_dashes(input);
    g_autofree char *written = without_dashes(text);
    g_assert_nonnull(strstr(given, written));
    return 0;
}
