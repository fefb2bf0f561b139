#include "store/format/body.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "store/format/level.h"

static const char *const own_keys[] = {"format", "game", "info", TSR_DRAFT_BASE_KEY};

const char *tsr_body_game(const json_t *document)
{
    const char *game = json_string_value(json_object_get(document, "game"));
    g_autofree char *trimmed = game ? tsr_text_trim(g_strdup(game)) : NULL;
    return trimmed && *trimmed ? game : NULL;
}

bool tsr_body_has_format(const json_t *document)
{
    const json_t *format = json_object_get(document, "format");
    return format && !json_is_number(format);
}

static bool has_own_key(const json_t *document, const char *key)
{
    return json_object_get(document, key) &&
           !(g_str_equal(key, "format") && tsr_body_has_format(document));
}

json_t *tsr_body_of(const json_t *document)
{
    /* Jansson takes no const, though it changes nothing. */
    json_t *body = json_copy((json_t *)document);
    for (size_t i = 0; i < G_N_ELEMENTS(own_keys); i++)
        if (has_own_key(body, own_keys[i]))
            json_object_del(body, own_keys[i]);
    return body;
}

static bool check_text(const char *text, size_t size, TsrError *error)
{
    if (size > TSR_LEVEL_MAX_BYTES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "the body is larger than the limit of %d MiB",
                        TSR_LEVEL_MAX_BYTES >> 20);
    if (!g_utf8_validate(text, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the body is not UTF-8 text");
    return true;
}

static bool check_keys(const json_t *body, TsrError *error)
{
    if (!json_is_object(body))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the body must be a JSON object");
    for (size_t i = 0; i < G_N_ELEMENTS(own_keys); i++)
        if (has_own_key(body, own_keys[i]))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "the body cannot have \"%s\" at its top, since that key is Tessera's",
                            own_keys[i]);
    return true;
}

json_t *tsr_body_parse(const char *text, TsrError *error)
{
    size_t size = strlen(text);
    g_autoptr(json_t) body = check_text(text, size, error)
                                 ? tsr_json_parse_foreign(text, size, "the body", error)
                                 : NULL;
    return body && check_keys(body, error) ? g_steal_pointer(&body) : NULL;
}

static void carry_over(json_t *to, const json_t *from, const char *key)
{
    if (json_object_get(from, key))
        json_object_set(to, key, json_object_get(from, key));
}

json_t *tsr_body_replaced(const json_t *document, json_t *body)
{
    json_t *result = json_object();
    if (has_own_key(document, "format"))
        carry_over(result, document, "format");
    carry_over(result, document, "game");
    json_object_update(result, body);
    carry_over(result, document, "info");
    return result;
}

/* The rest spells a value as "Another game's fingerprint" in docs/formats.md says. */

static void put_value(GString *text, json_t *value);

static void put_string(GString *text, const char *string)
{
    g_string_append_printf(text, "%zu:", strlen(string));
    g_string_append(text, string);
}

/* A fraction goes as its bits, since languages disagree on how to print one. */
static void put_number(GString *text, const json_t *value)
{
    double real = json_real_value(value);
    if (real == trunc(real) && real >= -0x1p63 && real < 0x1p63) {
        int64_t whole = json_is_integer(value) ? json_integer_value(value) : (int64_t)real;
        g_string_append_printf(text, "i%" PRId64 "e", whole);
        return;
    }
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    g_string_append_printf(text, "r%016" PRIx64, bits);
}

static void put_list(GString *text, const json_t *list)
{
    g_string_append_c(text, 'l');
    for (size_t i = 0; i < json_array_size(list); i++)
        put_value(text, json_array_get(list, i));
    g_string_append_c(text, 'e');
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void put_object(GString *text, json_t *object)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        g_ptr_array_add(keys, (char *)json_object_iter_key(at));
    g_ptr_array_sort(keys, compare_keys);
    g_string_append_c(text, 'd');
    for (guint i = 0; i < keys->len; i++) {
        put_string(text, keys->pdata[i]);
        put_value(text, json_object_get(object, keys->pdata[i]));
    }
    g_string_append_c(text, 'e');
}

static void put_value(GString *text, json_t *value)
{
    if (json_is_object(value))
        put_object(text, value);
    else if (json_is_array(value))
        put_list(text, value);
    else if (json_is_string(value))
        put_string(text, json_string_value(value));
    else if (json_is_number(value))
        put_number(text, value);
    else
        g_string_append(text, json_is_null(value) ? "n" : json_is_true(value) ? "t" : "f");
}

void tsr_body_fingerprint(const json_t *document, char fingerprint[TSR_FINGERPRINT_SIZE])
{
    g_autoptr(json_t) content = tsr_body_of(document);
    carry_over(content, document, "game");
    g_autoptr(GString) text = g_string_new("tessera-game-1\n");
    put_value(text, content);
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text->str, text->len);
    g_strlcpy(fingerprint, digest, TSR_FINGERPRINT_SIZE);
}
