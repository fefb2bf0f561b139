/* A wheel of whole numbers, from a range as people type it. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "internal/shorten.h"
#include "spinner/wheel.h"

enum {
    MOST_DIGITS = 18, /* so that the difference of two ends fits in 64 bits */
    LONGEST_QUOTE = 60,
};

typedef struct {
    int64_t value;
    int digits;
    bool is_padded;
} End;

/* Passes the first of `words` that stands at `*at`, and a space after it. */
static bool skip_any(const char **at, const char *const *words)
{
    for (; *words; words++) {
        if (g_ascii_strncasecmp(*at, *words, strlen(*words)) == 0) {
            *at += strlen(*words);
            *at += **at == ' ';
            return true;
        }
    }
    return false;
}

static bool starts_thousands(const char *at)
{
    return *at == ',' && strspn(at + 1, "0123456789") == 3;
}

static bool read_end(const char **at, End *end)
{
    bool is_negative = skip_any(at, (const char *const[]){"-", "−", "–", NULL});
    bool starts_with_zero = **at == '0';
    while (g_ascii_isdigit(**at)) {
        if (++end->digits <= MOST_DIGITS)
            end->value = end->value * 10 + g_ascii_digit_value(**at);
        *at += starts_thousands(*at + 1) ? 2 : 1;
    }
    *at += **at == ' ';
    end->value = is_negative ? -end->value : end->value;
    end->is_padded = starts_with_zero && end->digits > 1;
    return end->digits > 0;
}

static bool read_ends(const char *range, End *first, End *last, TsrError *error)
{
    static const char *const joints[] = {"-", "‐",   "‑",  "‒", "–",  "—",
                                         "−", "...", "..", "…", "to", NULL};
    if (!g_utf8_validate(range, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the range is not UTF-8 text");
    g_autofree char *text = tsr_text_tidy(g_strdup(range));
    g_autofree char *quote = tsr_shortened(text, LONGEST_QUOTE);
    const char *at = text;
    if (!read_end(&at, first) || !skip_any(&at, joints) || !read_end(&at, last) || *at)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "'%s' is not a range; write two whole numbers, as in 1-100", quote);
    if (MAX(first->digits, last->digits) > MOST_DIGITS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the range '%s' has a number past the limit of %d digits", quote,
                        MOST_DIGITS);
    if (first->value > last->value)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "the range '%s' runs backwards; put the smaller number first", quote);
    if (last->value - first->value >= TSR_WHEEL_MAX_ENTRIES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the range '%s' has more than the limit of 100,000 entries", quote);
    return true;
}

TsrWheel *tsr_wheel_new_range(const char *range, TsrError *error)
{
    End first = {0};
    End last = {0};
    if (!read_ends(range, &first, &last, error))
        return NULL;
    int digits = MAX(first.is_padded ? first.digits : 1, last.is_padded ? last.digits : 1);
    TsrWheel *wheel = tsr_wheel_new();
    for (int64_t number = first.value; number <= last.value; number++) {
        g_autofree char *label = g_strdup_printf("%.*" PRId64, digits, number);
        tsr_wheel_add(wheel, label, NULL, NULL, NULL);
    }
    return wheel;
}
