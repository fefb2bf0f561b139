/* sum   = [sign] term {sign term}
 * term  = number | pool | "ur" | "ur-masters" | "(" sum ")" | "abs(" sum ")"
 *       | "reroll(" sum "," list ")"
 * pool  = [number] "d" (number | "%" | "F" | "{" list "}") [keep [number]]
 * keep  = "kh" | "kl" | "dh" | "dl" | "k"
 * list  = [sign] number {"," [sign] number} */
#include "dice/parse.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"

typedef struct {
    const char *text;
    const char *at; /* never at a space */
    int depth;
    size_t dice;
    GPtrArray *pools;
    size_t *place;
    TsrError *error;
} Parser;

static const int64_t ur_tips[] = {0, 0, 1, 1};
static const int64_t fudge_sides[] = {-1, 0, 1};

static TsrTerm *parse_sum(Parser *parser);

static size_t column_of(const Parser *parser, const char *at)
{
    return (size_t)g_utf8_pointer_to_offset(parser->text, at) + 1;
}

static bool fail_at(Parser *parser, const char *at, TsrErrorCode code, const char *reason)
{
    *parser->place = (size_t)(at - parser->text);
    return TSR_FAIL(parser->error, code, "character %zu: %s", column_of(parser, at), reason);
}

static bool expected(Parser *parser, const char *what)
{
    const char *at = parser->at;
    gunichar found = g_utf8_get_char(at);
    g_autofree char *reason = NULL;
    if (!found)
        reason = g_strdup_printf("expected %s", what);
    else if (g_unichar_isgraph(found))
        reason =
            g_strdup_printf("expected %s, not '%.*s'", what, (int)(g_utf8_next_char(at) - at), at);
    else
        reason = g_strdup_printf("expected %s, not U+%04X", what, found);
    return fail_at(parser, at, TSR_ERROR_INVALID, reason);
}

static void advance(Parser *parser, size_t bytes)
{
    parser->at += bytes;
    while (g_unichar_isspace(g_utf8_get_char(parser->at)))
        parser->at = g_utf8_next_char(parser->at);
}

static bool take(Parser *parser, const char *word)
{
    if (g_ascii_strncasecmp(parser->at, word, strlen(word)) != 0)
        return false;
    advance(parser, strlen(word));
    return true;
}

static bool demand(Parser *parser, const char *word, const char *what)
{
    return take(parser, word) || expected(parser, what);
}

/* Rule books and web pages print a minus sign or an en dash. */
static bool take_sign(Parser *parser, bool *negative)
{
    *negative = take(parser, "-") || take(parser, "−") || take(parser, "–");
    return *negative || take(parser, "+");
}

static bool at_digit(const Parser *parser)
{
    return g_ascii_isdigit(*parser->at);
}

static bool parse_number(Parser *parser, int64_t *number)
{
    if (!at_digit(parser))
        return expected(parser, "a whole number");
    size_t length = 0;
    for (*number = 0; g_ascii_isdigit(parser->at[length]); length++) {
        *number = *number * 10 + (parser->at[length] - '0');
        if (*number > TSR_DICE_MOST_NUMBER)
            return fail_at(parser, parser->at, TSR_ERROR_LIMIT,
                           "the limit for a number is 1,000,000,000");
    }
    advance(parser, length);
    return true;
}

static bool parse_list(Parser *parser, GArray *list)
{
    do {
        bool negative;
        int64_t number = 0;
        take_sign(parser, &negative);
        if (!parse_number(parser, &number))
            return false;
        number = negative ? -number : number;
        g_array_append_val(list, number);
    } while (take(parser, ","));
    return true;
}

static void set_sides(TsrDicePool *pool, TsrDieKind kind, const int64_t *values, size_t sides)
{
    pool->kind = kind;
    pool->sides = sides;
    pool->values = g_memdup2(values, sides * sizeof *values);
}

static bool parse_listed_sides(Parser *parser, TsrDicePool *pool, GString *notation)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int64_t));
    if (!parse_list(parser, list) || !demand(parser, "}", "',' or '}'"))
        return false;
    set_sides(pool, TSR_DIE_LISTED, (const int64_t *)list->data, list->len);
    for (size_t i = 0; i < pool->sides; i++)
        g_string_append_printf(notation, "%c%" PRId64, i ? ',' : '{', pool->values[i]);
    g_string_append_c(notation, '}');

    g_array_sort(list, tsr_compare_values);
    if (list->len == G_N_ELEMENTS(ur_tips) && memcmp(list->data, ur_tips, sizeof ur_tips) == 0)
        pool->kind = TSR_DIE_UR;
    return true;
}

static bool parse_sides(Parser *parser, TsrDicePool *pool, GString *notation)
{
    if (take(parser, "{"))
        return parse_listed_sides(parser, pool, notation);
    if (take(parser, "f")) {
        set_sides(pool, TSR_DIE_FUDGE, fudge_sides, G_N_ELEMENTS(fudge_sides));
        g_string_append_c(notation, 'F');
        return true;
    }
    if (take(parser, "%")) {
        pool->sides = 100;
        g_string_append_c(notation, '%');
        return true;
    }
    const char *start = parser->at;
    int64_t sides = 0;
    if (!at_digit(parser))
        return expected(parser, "the die's sides (as in d6, d%, dF or d{0,1})");
    if (!parse_number(parser, &sides))
        return false;
    pool->sides = (size_t)sides;
    g_string_append_printf(notation, "%zu", pool->sides);
    return sides > 0 || fail_at(parser, start, TSR_ERROR_INVALID, "a die needs at least one side");
}

static bool parse_keep(Parser *parser, TsrDicePool *pool, GString *notation)
{
    static const struct {
        const char *word;
        const char *usual;
        bool drops;
        bool keeps_lowest;
    } rules[] = {
        {"kh", "kh", false, false}, {"kl", "kl", false, true}, {"k", "kh", false, false},
        {"dl", "dl", true, false},  {"dh", "dh", true, true},
    };
    const char *start = parser->at;
    size_t rule = 0;
    while (rule < G_N_ELEMENTS(rules) && !take(parser, rules[rule].word))
        rule++;
    if (rule == G_N_ELEMENTS(rules))
        return true;

    int64_t number = 1;
    if (at_digit(parser)) {
        start = parser->at;
        if (!parse_number(parser, &number))
            return false;
    }
    int64_t kept = rules[rule].drops ? (int64_t)pool->count - number : number;
    if (kept < 1)
        return fail_at(parser, start, TSR_ERROR_INVALID, "that would leave no dice");
    if (kept > (int64_t)pool->count)
        return fail_at(parser, start, TSR_ERROR_INVALID, "that keeps more dice than are thrown");
    pool->kept = (size_t)kept;
    pool->keeps_lowest = rules[rule].keeps_lowest;
    g_string_append_printf(notation, "%s%" PRId64, rules[rule].usual, number);
    return true;
}

static bool start_pool(Parser *parser, TsrTerm *term, TsrTermKind kind, size_t count)
{
    const char *start = parser->text + term->place;
    if (count == 0)
        return fail_at(parser, start, TSR_ERROR_INVALID, "throw at least one die");
    if (count > TSR_DICE_MOST_DICE - parser->dice)
        return fail_at(parser, start, TSR_ERROR_LIMIT, "the limit is 1,000,000 dice a throw");
    term->kind = kind;
    term->pool = (TsrDicePool){.first = parser->dice, .count = count, .kept = count};
    parser->dice += count;
    g_ptr_array_add(parser->pools, &term->pool);
    return true;
}

/* Starts after the "d". */
static bool parse_pool(Parser *parser, TsrTerm *term, size_t count)
{
    g_autoptr(GString) notation = g_string_new(NULL);
    if (count > 1)
        g_string_printf(notation, "%zu", count);
    g_string_append_c(notation, 'd');
    if (!start_pool(parser, term, TSR_TERM_POOL, count) ||
        !parse_sides(parser, &term->pool, notation) || !parse_keep(parser, &term->pool, notation))
        return false;
    term->pool.notation = g_strdup(notation->str);
    return true;
}

static bool make_ur(Parser *parser, TsrTerm *term, TsrTermKind kind, size_t count, const char *name)
{
    if (!start_pool(parser, term, kind, count))
        return false;
    set_sides(&term->pool, TSR_DIE_UR, ur_tips, G_N_ELEMENTS(ur_tips));
    term->pool.notation = g_strdup(name);
    return true;
}

static TsrTerm *parse_nested_sum(Parser *parser)
{
    if (parser->depth == TSR_DICE_MOST_DEPTH) {
        fail_at(parser, parser->at, TSR_ERROR_LIMIT, "the limit for brackets is 32 deep");
        return NULL;
    }
    parser->depth++;
    TsrTerm *sum = parse_sum(parser);
    parser->depth--;
    return sum;
}

static bool parse_call(Parser *parser, TsrTerm *term, TsrTermKind kind)
{
    term->kind = kind;
    if (!demand(parser, "(", "'('"))
        return false;
    term->inner = parse_nested_sum(parser);
    return term->inner != NULL;
}

static bool parse_refused(Parser *parser, TsrTerm *term)
{
    term->refused = g_array_new(FALSE, FALSE, sizeof(int64_t));
    if (!demand(parser, ",", "',' and the totals to throw again") ||
        !parse_list(parser, term->refused))
        return false;
    g_array_sort(term->refused, tsr_compare_values);
    return demand(parser, ")", "',' or ')'");
}

static bool close_sum(Parser *parser)
{
    return demand(parser, ")", "'+', '-' or ')'");
}

static bool fill_term(Parser *parser, TsrTerm *term)
{
    if (take(parser, "ur-masters"))
        return make_ur(parser, term, TSR_TERM_MASTERS, 3, "ur-masters");
    if (take(parser, "ur"))
        return make_ur(parser, term, TSR_TERM_POOL, 4, "ur");
    if (take(parser, "abs"))
        return parse_call(parser, term, TSR_TERM_ABS) && close_sum(parser);
    if (take(parser, "reroll"))
        return parse_call(parser, term, TSR_TERM_REROLL) && parse_refused(parser, term);
    if (take(parser, "d"))
        return parse_pool(parser, term, 1);
    if (!at_digit(parser))
        return expected(parser, "dice (as in ur, d20 or 3d6) or a number");
    if (!parse_number(parser, &term->number))
        return false;
    return !take(parser, "d") || parse_pool(parser, term, (size_t)term->number);
}

static TsrTerm *start_term(const Parser *parser, TsrTermKind kind)
{
    TsrTerm *term = g_new0(TsrTerm, 1);
    term->kind = kind;
    term->place = (size_t)(parser->at - parser->text);
    term->column = column_of(parser, parser->at);
    return term;
}

static TsrTerm *parse_term(Parser *parser)
{
    if (take(parser, "(")) {
        g_autoptr(TsrTerm) sum = parse_nested_sum(parser);
        return sum && close_sum(parser) ? g_steal_pointer(&sum) : NULL;
    }
    g_autoptr(TsrTerm) term = start_term(parser, TSR_TERM_NUMBER);
    return fill_term(parser, term) ? g_steal_pointer(&term) : NULL;
}

static TsrTerm *parse_sum(Parser *parser)
{
    g_autoptr(TsrTerm) sum = start_term(parser, TSR_TERM_SUM);
    sum->parts = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_term_free);
    bool negative;
    take_sign(parser, &negative);
    do {
        TsrTerm *part = parse_term(parser);
        if (!part)
            return NULL;
        part->subtracted = negative;
        g_ptr_array_add(sum->parts, part);
    } while (take_sign(parser, &negative));
    return g_steal_pointer(&sum);
}

static bool check_text(Parser *parser)
{
    size_t length = strnlen(parser->text, TSR_DICE_MOST_BYTES + 1);
    const char *end = NULL;
    bool valid = g_utf8_validate_len(parser->text, MIN(length, TSR_DICE_MOST_BYTES), &end);
    if (length > TSR_DICE_MOST_BYTES)
        return fail_at(parser, end, TSR_ERROR_LIMIT, "the limit for notation is 4,096 bytes");
    return valid || fail_at(parser, end, TSR_ERROR_INVALID, "this is not UTF-8 text");
}

TsrTerm *tsr_term_parse(const char *text, GPtrArray *pools, size_t *place, TsrError *error)
{
    Parser parser = {.text = text, .at = text, .pools = pools, .place = place, .error = error};
    if (!check_text(&parser))
        return NULL;
    advance(&parser, 0);
    g_autoptr(TsrTerm) sum = parse_sum(&parser);
    if (sum && *parser.at) {
        expected(&parser, "'+', '-' or the end");
        return NULL;
    }
    return g_steal_pointer(&sum);
}
