#include "spinner/weight.h"

#include <string.h>

#include "base/error.h"

enum {
    PLACES = 20,
    MAX_POWER = 12,
    MAX_EXPONENT_DIGITS = 3,
};

static const char DIGITS[] = "0123456789";

static TsrWeight power_of_ten(long exponent)
{
    TsrWeight power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

/* Reads `text` as digits × 10^exponent, where the digits neither start nor end in 0. */
static bool split_decimal(const char *text, GString *digits, long *exponent)
{
    size_t whole = strspn(text, DIGITS);
    g_string_append_len(digits, text, (gssize)whole);
    text += whole;
    if (*text == '.') {
        size_t places = strspn(++text, DIGITS);
        g_string_append_len(digits, text, (gssize)places);
        *exponent = -(long)places;
        text += places;
    }
    if (digits->len == 0)
        return false;
    if (*text == 'e' || *text == 'E') {
        const char *number = text + 1 + (text[1] == '+' || text[1] == '-');
        size_t length = strspn(number, DIGITS);
        if (length == 0 || length > MAX_EXPONENT_DIGITS)
            return false;
        *exponent += (long)g_ascii_strtoll(text + 1, NULL, 10);
        text = number + length;
    }
    if (*text == '%') {
        *exponent -= 2;
        text++;
    }
    g_string_erase(digits, 0, (gssize)strspn(digits->str, "0"));
    for (; digits->len > 0 && digits->str[digits->len - 1] == '0'; ++*exponent)
        g_string_truncate(digits, digits->len - 1);
    return *text == '\0';
}

bool tsr_weight_parse(const char *text, TsrWeight *weight, TsrError *error)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    long exponent = 0;
    if (!split_decimal(text, digits, &exponent))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "'%s' is not a weight; write a number that is not negative, such as 3, "
                        "0.5 or 25%%",
                        text);
    *weight = 0;
    if (digits->len == 0)
        return true;
    if (exponent < -PLACES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the weight %s is past the limit of %d decimal places", text, PLACES);
    long magnitude = (long)digits->len - 1 + exponent;
    if (magnitude > MAX_POWER || (magnitude == MAX_POWER && !g_str_equal(digits->str, "1")))
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "the weight %s is past the limit of 1,000,000,000,000", text);
    for (const char *digit = digits->str; *digit; digit++)
        *weight = *weight * 10 + (unsigned)(*digit - '0');
    *weight *= power_of_ten(exponent + PLACES);
    return true;
}

char *tsr_weight_format(TsrWeight weight)
{
    TsrWeight one = power_of_ten(PLACES);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" G_GUINT64_FORMAT, (guint64)(weight / one));
    weight %= one;
    if (weight > 0)
        g_string_append_c(text, '.');
    for (; weight > 0; weight %= one) {
        weight *= 10;
        g_string_append_c(text, DIGITS[weight / one]);
    }
    return g_string_free(text, FALSE);
}
