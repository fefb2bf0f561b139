#include "table/meaning/content.h"

#include <string.h>

#include "base/color.h"

enum {
    FEWEST_DIGITS_IN_ID = 5,
    MAX_NUMBER_BYTES = 64,
    FEWEST_DIGITS_AMONG_LETTERS = 4,
};

static size_t take_digits(const char **text, GString *number)
{
    size_t count = strspn(*text, "0123456789");
    g_string_append_len(number, *text, (gssize)count);
    *text += count;
    return count;
}

static bool take_prefix(const char **text, const char *prefix)
{
    bool found = g_str_has_prefix(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool take_group_mark(const char **text, char decimal_mark)
{
    const char *rest = *text;
    bool found = take_prefix(&rest, decimal_mark == '.' ? "," : ".") || take_prefix(&rest, " ") ||
                 take_prefix(&rest, "'") || take_prefix(&rest, "’");
    if (!found || strspn(rest, "0123456789") != 3)
        return false;
    *text = rest;
    return true;
}

char *tsr_content_number(const char *cell, char mark)
{
    if (strnlen(cell, MAX_NUMBER_BYTES) == MAX_NUMBER_BYTES)
        return NULL;
    g_autoptr(GString) number = g_string_new(NULL);
    take_prefix(&cell, "'"); /* a spreadsheet's mark for a number kept as text */
    if (take_prefix(&cell, "-") || take_prefix(&cell, "−"))
        g_string_append_c(number, '-');
    else
        take_prefix(&cell, "+");
    bool leading_zero = *cell == '0';
    size_t digits = take_digits(&cell, number);
    if (digits >= 1 && digits <= 3 && !leading_zero)
        while (take_group_mark(&cell, mark))
            take_digits(&cell, number);
    if (*cell == mark) {
        cell++;
        digits += take_digits(&cell, g_string_append_c(number, '.'));
    }
    if (g_ascii_tolower(*cell) == 'e') {
        g_string_append_c(number, *cell++);
        if (*cell == '+' || *cell == '-')
            g_string_append_c(number, *cell++);
        if (take_digits(&cell, number) == 0)
            return NULL;
    }
    if (take_prefix(&cell, "%") || take_prefix(&cell, " %"))
        g_string_append_c(number, '%');
    return digits > 0 && !*cell ? g_strdup(number->str) : NULL;
}

static bool is_number(const char *cell)
{
    if (!cell[strspn(cell, "0123456789")])
        return true;
    g_autofree char *with_point = tsr_content_number(cell, '.');
    g_autofree char *with_comma = with_point ? NULL : tsr_content_number(cell, ',');
    return with_point || with_comma;
}

static bool is_email(const char *cell)
{
    const char *at = strchr(cell, '@');
    return at && at > cell && strchr(at, '.') && !strchr(cell, ' ');
}

/* Of the "Moss" in "Moss<ada@example.org>". */
static size_t length_before_address(const char *word)
{
    size_t length = strcspn(word, "<([@");
    return word[length] == '@' ? 0 : length;
}

bool tsr_content_drop_addresses(GString *text)
{
    if (!strchr(text->str, '@'))
        return true;
    g_auto(GStrv) words = g_strsplit(text->str, " ", -1);
    g_autoptr(GString) rest = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        size_t kept = is_email(*word) ? length_before_address(*word) : strlen(*word);
        if (kept > 0)
            g_string_append_len(g_string_append(rest, rest->len ? " " : ""), *word, (gssize)kept);
    }
    if (rest->len == text->len)
        return true;
    while (rest->len > 0 && strchr(" ,;:-", rest->str[rest->len - 1]))
        g_string_truncate(rest, rest->len - 1);
    if (rest->len > 0)
        g_string_assign(text, rest->str);
    return rest->len > 0;
}

bool tsr_content_has_id(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, "0123456789")); at++)
        if (strspn(at, "0123456789") >= FEWEST_DIGITS_IN_ID)
            return true;
    return false;
}

void tsr_content_drop_id(GString *text)
{
    const char *last = strrchr(text->str, ' ');
    if (last && strchr("([", last[1]) && tsr_content_has_id(last))
        g_string_truncate(text, (size_t)(last - text->str));
}

static bool is_mostly_digits(const char *cell)
{
    size_t digits = 0;
    size_t letters = 0;
    for (; *cell; cell = g_utf8_next_char(cell)) {
        digits += g_ascii_isdigit(*cell);
        letters += g_unichar_isalpha(g_utf8_get_char(cell));
    }
    return digits > letters && (letters == 0 || digits >= FEWEST_DIGITS_AMONG_LETTERS);
}

TsrContent tsr_content_of(const char *cell)
{
    if (!*cell)
        return TSR_CONTENT_EMPTY;
    if (tsr_color_parse(cell, NULL))
        return TSR_CONTENT_COLOR;
    if (is_email(cell))
        return TSR_CONTENT_EMAIL;
    if (!g_ascii_isalpha(*cell) && is_number(cell))
        return TSR_CONTENT_NUMBER;
    return strpbrk(cell, "0123456789") && is_mostly_digits(cell) ? TSR_CONTENT_DIGITS
                                                                 : TSR_CONTENT_TEXT;
}
