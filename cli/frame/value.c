#include "frame/value.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "frame/output.h"

static bool matches(const char *pattern, const char *word)
{
    return g_regex_match_simple(pattern, word, G_REGEX_DOLLAR_ENDONLY, 0);
}

/* Thousands may be grouped, as in 50,000 or 50_000. */
static bool parse_count(const char *word, uint64_t *count)
{
    if (!matches("^([0-9]+|[1-9][0-9]{0,2}([,_][0-9]{3})+)$", word))
        return false;
    *count = 0;
    for (; *word; word++)
        if (g_ascii_isdigit(*word) && (!g_uint64_checked_mul(count, *count, 10) ||
                                       !g_uint64_checked_add(count, *count, *word - '0')))
            return false;
    return true;
}

static bool check_count(CliValue *value, const char *word)
{
    const CliOption *option = value->option;
    uint64_t most = option->most ? option->most : UINT64_MAX;
    if (parse_count(word, &value->count) && value->count >= option->least && value->count <= most)
        return true;
    if (option->most || matches("^[0-9,_]{20,}$", word))
        cli_fail("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                 option->name, option->least, most, word);
    else
        cli_fail("--%s takes a whole number, %" PRIu64 " or more, not '%s'", option->name,
                 option->least, word);
    return false;
}

static bool check_counts(CliValue *value)
{
    value->counts = g_new(size_t, g_strv_length(value->words));
    for (size_t i = 0; value->words[i]; i++) {
        if (!check_count(value, value->words[i]))
            return false;
        value->counts[i] = (size_t)value->count;
    }
    return true;
}

static bool check_number(CliValue *value, const char *word)
{
    char *rest = NULL;
    value->number = g_ascii_strtod(word, &rest);
    if (*rest == '/')
        value->number /= g_ascii_strtod(rest + 1, NULL);
    if (matches("^[0-9]*\\.?[0-9]+(/[0-9]+)?$", word) && isfinite(value->number))
        return true;
    cli_fail("--%s takes a number such as 2, 0.5 or 1/15, not '%s'", value->option->name, word);
    return false;
}

static bool check_size(CliValue *value, const char *word)
{
    static const char units[] = "KMGT";
    if (matches("^(?i)[0-9]*\\.?[0-9]+ ?[KMGT](i?B)?$", word)) {
        char *unit = NULL;
        double amount = g_ascii_strtod(word, &unit);
        int power = (int)(strchr(units, g_ascii_toupper(unit[*unit == ' '])) - units) + 1;
        double bytes = ldexp(amount, 10 * power);
        if (bytes >= 1 && bytes < 0x1p63) {
            value->count = (uint64_t)bytes;
            return true;
        }
    }
    cli_fail("--%s takes a size such as 256M or 2G, not '%s'", value->option->name, word);
    return false;
}

static bool check_choice(CliValue *value, const char *word)
{
    g_auto(GStrv) choices = g_strsplit(value->option->value, "|", -1);
    for (value->count = 0; choices[value->count]; value->count++)
        if (g_str_equal(choices[value->count], word))
            return true;
    g_autofree char *list = g_strjoinv(", ", choices);
    cli_fail("--%s takes one of %s, not '%s'", value->option->name, list, word);
    return false;
}

bool cli_value_check(CliValue *value)
{
    CliType type = value->option->type;
    if (!value->words || type == CLI_PATHS)
        return true;
    if (type == CLI_COUNTS)
        return check_counts(value);
    const char *word = value->words[0];
    if (value->words[1]) {
        cli_fail("--%s is given more than once", value->option->name);
        return false;
    }
    if (type != CLI_PATH && !g_utf8_validate(word, -1, NULL)) {
        cli_fail("the value of --%s is not UTF-8 text", value->option->name);
        return false;
    }
    switch (type) {
    case CLI_CHOICE:
        return check_choice(value, word);
    case CLI_COUNT:
        return check_count(value, word);
    case CLI_NUMBER:
        return check_number(value, word);
    case CLI_SIZE:
        return check_size(value, word);
    default:
        return true;
    }
}
