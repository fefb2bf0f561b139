#include "codes/shape/spreadsheet.h"

#include <glib.h>
#include <string.h>

#include "internal/formula.h"

/* English in full, then the short forms of German, French, Spanish, Italian, Portuguese and Dutch.
 * Three or more letters from the start of one are a month. */
static const char *const months[] = {
    "january",   "february", "march",    "april",    "may",  "june", "july", "august",
    "september", "october",  "november", "december", "mrz",  "mai",  "okt",  "dez",
    "janv",      "fevr",     "mars",     "avr",      "juin", "juil", "aout", "ene",
    "abr",       "ago",      "dic",      "gen",      "mag",  "giu",  "lug",  "set",
    "ott",       "out",      "mrt",      "mei",      "juni", "juli",
};

/* What a text is made of, as far as it could be a number, a date or a time. */
typedef struct {
    unsigned numbers; /* runs of digits */
    bool could_be_month;
    bool has_more; /* than digits with dashes or slashes between them */
    unsigned months;
    unsigned exponents;
} Reading;

/* ASCII, Arabic-Indic, Persian, Devanagari, Thai and full-width digits; otherwise -1. */
static int digit_value(gunichar c)
{
    static const gunichar zeros[] = {'0', 0x660, 0x6F0, 0x966, 0xE50, 0xFF10};
    for (size_t i = 0; i < G_N_ELEMENTS(zeros) && c >= zeros[i]; i++)
        if (c - zeros[i] < 10)
            return (int)(c - zeros[i]);
    return -1;
}

static bool is_month(const char *word, size_t length)
{
    for (size_t i = 0; length >= 3 && i < G_N_ELEMENTS(months); i++)
        if ((word[0] | 0x20) == months[i][0] && g_ascii_strncasecmp(word, months[i], length) == 0)
            return true;
    return false;
}

/* Whether a run of letters has a place in a number, a date or a time. */
static bool read_word(Reading *reading, const char *code, const char *word, size_t length)
{
    char letter = g_ascii_tolower(word[0]);
    char next = word[length];
    if (is_month(word, length))
        return ++reading->months == 1;
    if (reading->numbers == 0)
        return false;
    if (length == 1 && letter == 'e')
        return ++reading->exponents == 1 && (g_ascii_isdigit(next) || next == '+' || next == '-');
    if (length == 1 && (letter == 't' || letter == 'z'))
        return strchr(code, ':') != NULL;
    if (next || (letter != 'a' && letter != 'p'))
        return false;
    return length == 1 ? word[-1] == ' ' : length == 2 && g_ascii_tolower(word[1]) == 'm';
}

static bool is_number_mark(gunichar c)
{
    return c < 0x80 ? strchr(" .,:/-+%$()'", (int)c) != NULL
                    : c == 0xA0 || c == 0xA3 || c == 0xA5 || c == 0x20AC;
}

static const char *read_number(Reading *reading, const char *at)
{
    unsigned value = 0;
    for (int digit; (digit = digit_value(g_utf8_get_char(at))) >= 0; at = g_utf8_next_char(at))
        value = MIN(value * 10 + (unsigned)digit, 13);
    reading->numbers++;
    reading->could_be_month |= value >= 1 && value <= 12;
    return at;
}

static bool is_number_or_date(const char *code)
{
    Reading reading = {0};
    for (const char *at = code; *at;) {
        if (g_ascii_isalpha(*at)) {
            const char *word = at;
            while (g_ascii_isalpha(*at))
                at++;
            if (!read_word(&reading, code, word, (size_t)(at - word)))
                return false;
            reading.has_more = true;
            continue;
        }
        gunichar c = g_utf8_get_char(at);
        if (digit_value(c) >= 0) {
            at = read_number(&reading, at);
            continue;
        }
        if (!is_number_mark(c))
            return false;
        at = g_utf8_next_char(at);
        reading.has_more |= (c != '-' && c != '/') || !*at;
    }
    if (reading.has_more || reading.numbers <= 1)
        return reading.numbers > 0;
    /* 12-34 may be a date, but 1234-5678 and 1-2-3-4 stay text. */
    return reading.numbers <= 3 && reading.could_be_month;
}

static bool is_keyword(const char *code)
{
    static const char *const keywords[] = {
        "true", "false", "#n/a", "#num!", "#ref!", "#name?", "#null!", "#value!", "#div/0!",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
        if ((code[0] | 0x20) == keywords[i][0] && g_ascii_strcasecmp(code, keywords[i]) == 0)
            return true;
    return false;
}

bool tsr_spreadsheet_would_change(const char *code)
{
    while (*code == ' ')
        code++;
    return tsr_starts_formula(*code) || *code == '\'' || *code == '"' || is_keyword(code) ||
           is_number_or_date(code);
}
