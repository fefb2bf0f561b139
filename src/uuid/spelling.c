#include <tessera/uuid.h>

#include <string.h>

#include "base/error.h"

enum {
    DIGITS = 32,
};

static const char dashed_form[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

/* Narrows the text to what stands inside white space, braces or a URN. */
static void unwrap(const char **start, const char **end)
{
    static const char urn[] = "urn:uuid:";
    while (*start < *end && g_ascii_isspace(**start))
        ++*start;
    while (*start < *end && g_ascii_isspace((*end)[-1]))
        --*end;
    if (g_ascii_strncasecmp(*start, urn, strlen(urn)) == 0) {
        *start += strlen(urn);
    } else if (*end - *start >= 2 && **start == '{' && (*end)[-1] == '}') {
        ++*start;
        --*end;
    }
}

bool tsr_uuid_parse(const char *text, TsrUuid *uuid, TsrError *error)
{
    const char *start = text;
    const char *end = text + strlen(text);
    unwrap(&start, &end);
    size_t length = (size_t)(end - start);
    bool dashed = memchr(start, '-', length) != NULL;
    size_t expected = dashed ? strlen(dashed_form) : DIGITS;

    TsrUuid parsed = {{0}};
    size_t digits = 0;
    for (size_t i = 0; i < MIN(length, expected); i++) {
        bool dash = dashed && dashed_form[i] == '-';
        if (dash ? start[i] != '-' : !g_ascii_isxdigit(start[i]))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "'%s' is not a UUID: character %zu should be %s", text,
                            (size_t)(start - text) + i + 1, dash ? "a dash" : "0-9 or a-f");
        if (!dash) {
            uint8_t *byte = &parsed.bytes[digits++ / 2];
            *byte = (uint8_t)(*byte << 4 | g_ascii_xdigit_value(start[i]));
        }
    }
    if (length != expected)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "'%s' is too %s for a UUID, which reads %s", text,
                        length < expected ? "short" : "long", dashed_form);
    *uuid = parsed;
    return true;
}

#define HEX_ROW(high)                                                                              \
    high "0" high "1" high "2" high "3" high "4" high "5" high "6" high "7" high "8" high "9" high \
         "a" high "b" high "c" high "d" high "e" high "f"

static inline void put_hex(char *text, const uint8_t *bytes, size_t count)
{
    /* clang-format off */
    static const char pairs[] =
        HEX_ROW("0") HEX_ROW("1") HEX_ROW("2") HEX_ROW("3") HEX_ROW("4") HEX_ROW("5")
        HEX_ROW("6") HEX_ROW("7") HEX_ROW("8") HEX_ROW("9") HEX_ROW("a") HEX_ROW("b")
        HEX_ROW("c") HEX_ROW("d") HEX_ROW("e") HEX_ROW("f");
    /* clang-format on */
#pragma GCC unroll 6
    for (size_t i = 0; i < count; i++)
        memcpy(text + 2 * i, pairs + (size_t)2 * bytes[i], 2);
}

char *tsr_uuid_format(const TsrUuid *uuid, char text[TSR_UUID_TEXT_SIZE])
{
    put_hex(text, uuid->bytes, 4);
    put_hex(text + 9, uuid->bytes + 4, 2);
    put_hex(text + 14, uuid->bytes + 6, 2);
    put_hex(text + 19, uuid->bytes + 8, 2);
    put_hex(text + 24, uuid->bytes + 10, 6);
    text[8] = text[13] = text[18] = text[23] = '-';
    text[36] = '\0';
    return text;
}
