/* Conversion to UTF-8, in place of musl's. That lacks some of the encodings that a list may have,
 * reads others unlike a desktop, and would add its tables to every download. */

#include <errno.h>
#include <glib.h>
#include <iconv.h>
#include <locale.h>
#include <stdbool.h>
#include <string.h>

#include "legacy.h"

typedef struct {
    const char *name;
    size_t width; /* of a unit, in bytes */
    bool big_endian;
} Unicode;

static const Unicode forms[] = {
    {"UTF-8", 1}, {"UTF-16LE", 2}, {"UTF-16BE", 2, true}, {"UTF-32LE", 4}, {"UTF-32BE", 4, true},
};

/* One of the two. */
typedef struct {
    const Unicode *form;
    WebLegacy *legacy;
} Converter;

/* Otherwise GLib would take the locale for ASCII, and ask to convert its own messages. */
__attribute__((constructor)) static void choose_utf8(void)
{
    (void)setlocale(LC_CTYPE, "C.UTF-8");
}

static uint32_t unit_at(const Unicode *form, const uint8_t *bytes)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < form->width; i++)
        unit = unit << 8 | bytes[form->big_endian ? i : form->width - 1 - i];
    return unit;
}

/* As glibc, this lets through numbers past Unicode's last, for the caller to refuse. */
static size_t read_utf8(const uint8_t *bytes, size_t size, uint32_t *character)
{
    size_t length = (size_t)g_utf8_skip[bytes[0]];
    if (length > size)
        return 0;
    *character = g_utf8_get_char((const char *)bytes);
    char again[6];
    bool is_canonical = *character <= G_MAXINT32 &&
                        (size_t)g_unichar_to_utf8(*character, again) == length &&
                        memcmp(again, bytes, length) == 0;
    return is_canonical ? length : 0;
}

static size_t read_unicode(const Unicode *form, const uint8_t *bytes, size_t size,
                           uint32_t *character)
{
    size_t length = form->width;
    if (length > size)
        return 0;
    *character = unit_at(form, bytes);
    if (form->width == 1) {
        length = read_utf8(bytes, size, character);
    } else if (form->width == 2 && *character >> 10 == 0xD800 >> 10 && size >= 4 &&
               unit_at(form, bytes + 2) >> 10 == 0xDC00 >> 10) {
        *character = 0x10000 + ((*character & 0x3FF) << 10) + (unit_at(form, bytes + 2) & 0x3FF);
        length = 4;
    } else if (*character > 0x10FFFF) {
        return 0;
    }
    bool is_surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return is_surrogate ? 0 : length;
}

iconv_t iconv_open(const char *to, const char *from)
{
    Converter converter = {0};
    if (g_ascii_strcasecmp(to, "UTF-8") == 0) {
        for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
            if (g_ascii_strcasecmp(from, forms[i].name) == 0)
                converter.form = &forms[i];
        converter.legacy = web_legacy_new(from);
    }
    if (converter.form || converter.legacy)
        return g_memdup2(&converter, sizeof converter);
    errno = EINVAL;
    return GINT_TO_POINTER(-1);
}

/* GLib passes the whole text at once, so a character that is cut short is simply a bad one. */
size_t iconv(iconv_t handle, char **restrict in, size_t *restrict in_left, char **restrict out,
             size_t *restrict out_left)
{
    Converter *converter = handle;
    if (!in || !*in)
        return 0;
    /* Nearly all text is good UTF-8 already, and is only copied. */
    if (converter->form && converter->form->width == 1) {
        const char *end = NULL;
        g_utf8_validate_len(*in, MIN(*in_left, *out_left), &end);
        size_t good = (size_t)(end - *in);
        memcpy(*out, *in, good);
        *in += good;
        *in_left -= good;
        *out += good;
        *out_left -= good;
    }
    while (*in_left > 0) {
        const uint8_t *bytes = (const uint8_t *)*in;
        uint32_t character = 0;
        size_t taken = converter->form
                           ? read_unicode(converter->form, bytes, *in_left, &character)
                           : web_legacy_read(converter->legacy, bytes, *in_left, &character);
        if (taken == 0 || (size_t)g_unichar_to_utf8(character, NULL) > *out_left) {
            errno = taken == 0 ? EILSEQ : E2BIG;
            return (size_t)-1;
        }
        size_t written = (size_t)g_unichar_to_utf8(character, *out);
        *in += taken;
        *in_left -= taken;
        *out += written;
        *out_left -= written;
    }
    return 0;
}

int iconv_close(iconv_t handle)
{
    Converter *converter = handle;
    g_free(converter->legacy);
    g_free(converter);
    return 0;
}
