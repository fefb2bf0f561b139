#include "raffle/document.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "spinner/wheel.h"

enum {
    FORMAT = 1,
    /* The winners may repeat every label, and the rest is room for an editor's layout. */
    MAX_SEALED_BYTES = 48 << 20,
};

static const char KIND[] = "tessera raffle";

/* ---- Writing ---- */

json_t *tsr_raffle_to_document(const TsrRaffle *raffle)
{
    const TsrRaffleTerms *terms = &raffle->terms;
    json_t *document = json_pack("{si ss ss* sI sb ss}", "format", FORMAT, "kind", KIND, "title",
                                 terms->title, "count", (json_int_t)terms->count, "once",
                                 terms->once, "seal", raffle->seal.text);
    if (raffle->public_text) {
        json_t *winners = json_array();
        for (size_t i = 0; i < terms->count; i++)
            json_array_append_new(winners,
                                  json_string(tsr_wheel_label(terms->entries, raffle->winners[i])));
        json_object_set_new(document, "public", json_string(raffle->public_text));
        json_object_set_new(document, "secret", json_string(raffle->secret.text));
        json_object_set_new(document, "seed", json_string(raffle->seed.text));
        json_object_set_new(document, "winners", winners);
    }
    json_t *entries = json_array();
    for (size_t i = 0; i < tsr_wheel_count(terms->entries); i++)
        json_array_append_new(entries,
                              json_pack("{ss ss ss*}", "label", tsr_wheel_label(terms->entries, i),
                                        "weight", tsr_wheel_weight(terms->entries, i), "color",
                                        tsr_wheel_given_color(terms->entries, i)));
    json_object_set_new(document, "entries", entries);
    return document;
}

bool tsr_raffle_check_size(const TsrRaffle *raffle, TsrError *error)
{
    g_autoptr(json_t) document = tsr_raffle_to_document(raffle);
    g_autofree char *text = tsr_json_format(document, MAX_SEALED_BYTES, "the sealed list", error);
    return text != NULL;
}

char *tsr_raffle_to_text(const TsrRaffle *raffle)
{
    g_autoptr(json_t) document = tsr_raffle_to_document(raffle);
    return tsr_json_format(document, SIZE_MAX, "the raffle", NULL);
}

bool tsr_raffle_write(const TsrRaffle *raffle, const char *path, bool replace, TsrError *error)
{
    g_autofree char *text = tsr_raffle_to_text(raffle);
    return replace ? tsr_file_write(path, text, strlen(text), error)
                   : tsr_file_create(path, text, strlen(text), 0666, error);
}

/* ---- Reading. Each value has one spelling, so that all verifiers hash the same bytes. ---- */

static bool fail_member(const json_t *object, const char *key, const char *kind, TsrError *error)
{
    if (!json_object_get(object, key))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"%s\" is missing", key);
    return TSR_FAIL(error, TSR_ERROR_INVALID, "\"%s\" must be %s", key, kind);
}

static const char *read_text(const json_t *object, const char *key, TsrError *error)
{
    const char *text = json_string_value(json_object_get(object, key));
    if (!text)
        fail_member(object, key, "text in quotes", error);
    return text;
}

static bool read_digits(const json_t *object, const char *key, TsrDigits *digits, TsrError *error)
{
    const char *text = json_string_value(json_object_get(object, key));
    if (!text || strspn(text, "0123456789abcdef") != TSR_RAFFLE_SEAL_DIGITS ||
        text[TSR_RAFFLE_SEAL_DIGITS])
        return fail_member(object, key, "64 of the digits 0 to 9 and a to f", error);
    g_strlcpy(digits->text, text, sizeof digits->text);
    return true;
}

/* With no `tidy` spelling, the error is set already. */
static bool check_spelling(const char *key, const char *text, const char *tidy, TsrError *error)
{
    return tidy && (g_str_equal(text, tidy) ||
                    TSR_FAIL(error, TSR_ERROR_INVALID,
                             "\"%s\" has been changed: it is '%s', where Tessera writes '%s'", key,
                             text, tidy));
}

/* A key that is passed over could be a rule, or a claim that people would take for checked. */
static bool check_keys(json_t *object, const char *const *known, TsrError *error)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (object, key, member) {
        if (!g_strv_contains(known, key))
            return TSR_FAIL(error, TSR_ERROR_INVALID, "\"%s\" is not covered by the seal", key);
    }
    return true;
}

static bool check_heading(json_t *document, TsrError *error)
{
    static const char *const keys[] = {"format", "kind", "title",  "count",   "once",    "seal",
                                       "public", "seed", "secret", "winners", "entries", NULL};
    if (g_strcmp0(json_string_value(json_object_get(document, "kind")), KIND) != 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "it is not a raffle: \"kind\" is not \"%s\"",
                        KIND);
    double format = json_number_value(json_object_get(document, "format"));
    if (format > FORMAT)
        return TSR_FAIL(error, TSR_ERROR_TOO_NEW,
                        "format %g needs a newer Tessera; this one reads format %d", format,
                        FORMAT);
    return format < FORMAT ? fail_member(document, "format", "1", error)
                           : check_keys(document, keys, error);
}

static bool read_entry(json_t *entry, TsrWheel *wheel, TsrError *error)
{
    static const char *const keys[] = {"label", "weight", "color", NULL};
    const char *label = read_text(entry, "label", error);
    const char *weight = label ? read_text(entry, "weight", error) : NULL;
    if (!weight || !check_keys(entry, keys, error))
        return false;
    const json_t *color = json_object_get(entry, "color");
    if (color && !read_text(entry, "color", error))
        return false;
    size_t index = tsr_wheel_count(wheel);
    return tsr_wheel_add(wheel, label, weight, json_string_value(color), error) &&
           check_spelling("label", label, tsr_wheel_label(wheel, index), error) &&
           check_spelling("weight", weight, tsr_wheel_weight(wheel, index), error);
}

static bool read_entries(const json_t *document, TsrWheel *wheel, TsrError *error)
{
    const json_t *entries = json_object_get(document, "entries");
    if (!json_is_array(entries))
        return fail_member(document, "entries", "a list", error);
    for (size_t i = 0; i < json_array_size(entries); i++) {
        if (!read_entry(json_array_get(entries, i), wheel, error)) {
            tsr_error_prefix(error, "entry %zu", i + 1);
            return false;
        }
    }
    return true;
}

static bool read_title(const json_t *document, TsrRaffleTerms *terms, TsrError *error)
{
    if (!json_object_get(document, "title"))
        return true;
    const char *title = read_text(document, "title", error);
    terms->title = title ? tsr_label_new(title, "title", error) : NULL;
    return check_spelling("title", title, terms->title, error);
}

static bool read_terms(const json_t *document, TsrRaffleTerms *terms, TsrError *error)
{
    int64_t count = 0;
    if (!tsr_json_whole(json_object_get(document, "count"), &count) || count < 1 ||
        count > TSR_WHEEL_MAX_ENTRIES)
        return fail_member(document, "count", "a whole number from 1 to 100,000", error);
    const json_t *once = json_object_get(document, "once");
    if (!json_is_boolean(once))
        return fail_member(document, "once", "true or false", error);
    *terms = (TsrRaffleTerms){NULL, (size_t)count, json_is_true(once), tsr_wheel_new()};
    return read_title(document, terms, error) && read_entries(document, terms->entries, error) &&
           tsr_raffle_check_count(terms, error);
}

bool tsr_raffle_take_secret(TsrRaffle *raffle, const json_t *document, TsrError *error)
{
    if (!read_digits(document, "secret", &raffle->secret, error))
        return false;
    TsrDigits seal = tsr_seal_compute(&raffle->terms, &raffle->secret);
    return g_str_equal(seal.text, raffle->seal.text) ||
           TSR_FAIL(error, TSR_ERROR_INVALID,
                    "the seal does not match: an entry, a weight, their order, a rule, the title, "
                    "the secret or the seal itself has been changed");
}

static bool check_winners(const json_t *document, const TsrRaffle *raffle, TsrError *error)
{
    const json_t *winners = json_object_get(document, "winners");
    if (!json_is_array(winners))
        return fail_member(document, "winners", "a list", error);
    if (json_array_size(winners) != raffle->terms.count)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "the winners have been changed: it lists %zu, and the draw gives %zu",
                        json_array_size(winners), raffle->terms.count);
    for (size_t i = 0; i < raffle->terms.count; i++) {
        const char *drawn = tsr_wheel_label(raffle->terms.entries, raffle->winners[i]);
        if (g_strcmp0(json_string_value(json_array_get(winners, i)), drawn) != 0)
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "winner %zu has been changed: the draw gives '%s'", i + 1, drawn);
    }
    return true;
}

/* Another public text may give the same winners by chance, but never the same seed. */
static bool read_result(const json_t *document, TsrRaffle *raffle, TsrError *error)
{
    const char *public_text = read_text(document, "public", error);
    g_autofree char *tidy = public_text ? tsr_public_text_new(public_text, error) : NULL;
    TsrDigits seed;
    if (!check_spelling("public", public_text, tidy, error) ||
        !read_digits(document, "seed", &seed, error) ||
        !tsr_raffle_take_secret(raffle, document, error) || !tsr_raffle_decide(raffle, tidy, error))
        return false;
    if (!g_str_equal(seed.text, raffle->seed.text))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "the seed does not match: it or the public text has been changed");
    return check_winners(document, raffle, error);
}

static bool has_result(const json_t *document)
{
    return json_object_get(document, "public") || json_object_get(document, "secret") ||
           json_object_get(document, "seed") || json_object_get(document, "winners");
}

TsrRaffle *tsr_raffle_from_document(json_t *document, TsrError *error)
{
    g_autoptr(TsrRaffle) raffle = g_new0(TsrRaffle, 1);
    bool read = check_heading(document, error) && read_terms(document, &raffle->terms, error) &&
                read_digits(document, "seal", &raffle->seal, error) &&
                (!has_result(document) || read_result(document, raffle, error));
    return read ? g_steal_pointer(&raffle) : NULL;
}

TsrRaffle *tsr_raffle_parse(const void *bytes, size_t size, const char *name, TsrError *error)
{
    const char *subject = name ? name : "the receipt";
    if (size > TSR_RAFFLE_MAX_BYTES) {
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s: larger than the limit of %d MiB", subject,
                      TSR_RAFFLE_MAX_BYTES >> 20);
        return NULL;
    }
    g_autoptr(json_t) document = tsr_json_parse_foreign(bytes, size, subject, error);
    TsrRaffle *raffle = document ? tsr_raffle_from_document(document, error) : NULL;
    if (document && !raffle && name)
        tsr_error_prefix(error, "%s", name);
    return raffle;
}

TsrRaffle *tsr_raffle_read(const char *path, TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, TSR_RAFFLE_MAX_BYTES, &size, error);
    return bytes ? tsr_raffle_parse(bytes, size, path, error) : NULL;
}
