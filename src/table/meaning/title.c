#include "table/meaning/title.h"

#include <glib.h>
#include <string.h>

enum {
    FEWEST_LINES = 4,
};

enum {
    ONE_WORD = 1 << 0,
    HAS_DIGIT = 1 << 1,
    LACKS_DIGIT = 1 << 2,
    HAS_CAPITAL = 1 << 3,
    ALL_CAPITALS = 1 << 4,
};

bool tsr_is_title(const char *cell)
{
    TsrPhrase phrase = tsr_phrase_of(cell);
    return (cell[0] != ':' && g_str_has_suffix(cell, ":")) || g_str_has_prefix(cell, "# ") ||
           ((phrase.any | phrase.aside) & TSR_WORD_TITLE);
}

bool tsr_is_total(const TsrPhrase *phrase)
{
    return (phrase->whole & TSR_WORD_TOTAL) ||
           ((phrase->any & TSR_WORD_TOTAL) && phrase->unknown == 0);
}

bool tsr_is_footer(const char *cell, const TsrPhrase *phrase)
{
    bool says_when_or_who = phrase->numbers > MIN(phrase->unknown, 1) ||
                            (phrase->any & TSR_WORD_LINK) || strchr(cell, ':');
    return ((phrase->leading & TSR_WORD_STAMP) && says_when_or_who) || g_str_has_prefix(cell, "© ");
}

bool tsr_is_closing(const char *cell)
{
    TsrPhrase phrase = tsr_phrase_of(cell);
    return tsr_is_total(&phrase) || tsr_is_footer(cell, &phrase);
}

size_t tsr_marker_length(const char *cell, size_t number)
{
    static const char *const bullets[] = {"•", "◦", "▪",  "‣",  "·",  "●",
                                          "○", "■", "- ", "* ", "– ", "— "};
    for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++)
        if (g_str_has_prefix(cell, bullets[i]))
            return strlen(bullets[i]);
    char *end = NULL;
    if (!g_ascii_isdigit(*cell) || g_ascii_strtoull(cell, &end, 10) != number)
        return 0;
    bool marked = (*end == '.' || *end == ')') && (end[1] == ' ' || !end[1]);
    return marked ? (size_t)(end + 1 - cell) : 0;
}

static unsigned find_traits(const char *line, size_t *words)
{
    bool digit = false;
    bool capital = false;
    bool small = false;
    *words = 1;
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        *words += c == ' ' && at[1] != ' ';
        digit |= g_unichar_isdigit(c);
        capital |= g_unichar_isupper(c);
        small |= g_unichar_islower(c);
    }
    return (*words == 1 ? ONE_WORD : 0) | (digit ? HAS_DIGIT : LACKS_DIGIT) |
           (capital ? HAS_CAPITAL : 0) | (capital && !small ? ALL_CAPITALS : 0);
}

static bool first_is_alone(const TsrTitleWatch *watch)
{
    return watch->first_words > watch->most_words || (watch->first_traits & ~watch->other_traits);
}

void tsr_title_watch(TsrTitleWatch *watch, const char *line)
{
    if (watch->lines++ == 0) {
        watch->first_traits = find_traits(line, &watch->first_words);
    } else if (first_is_alone(watch)) {
        size_t words = 0;
        watch->other_traits |= find_traits(line, &words);
        watch->most_words = MAX(watch->most_words, words);
    }
}

bool tsr_title_is_likely(const TsrTitleWatch *watch)
{
    return watch->lines >= FEWEST_LINES && first_is_alone(watch);
}
