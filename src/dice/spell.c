#include "dice/spell.h"

#include <inttypes.h>

enum {
    MOST_DICE_SHOWN = 20
};

static void spell_term(GString *text, const TsrTerm *term, const TsrThrownDie *thrown);

static void spell_pool(GString *text, const TsrDicePool *pool, const TsrThrownDie *thrown)
{
    if (!thrown) {
        g_string_append(text, pool->notation);
        return;
    }
    size_t shown = MIN(pool->count, MOST_DICE_SHOWN);
    for (size_t die = pool->first; die < pool->first + shown; die++) {
        g_string_append_c(text, die == pool->first ? '[' : ' ');
        g_string_append_printf(text, thrown[die].kept ? "%" PRId64 : "(%" PRId64 ")",
                               tsr_dice_pool_value(pool, thrown[die].side));
    }
    if (shown < pool->count)
        g_string_append_printf(text, " and %zu more", pool->count - shown);
    g_string_append_c(text, ']');
}

static void spell_sum(GString *text, const TsrTerm *sum, const TsrThrownDie *thrown)
{
    for (guint i = 0; i < sum->parts->len; i++) {
        const TsrTerm *part = sum->parts->pdata[i];
        if (i > 0 || part->subtracted)
            g_string_append_printf(text, i > 0 && thrown ? " %c " : "%c",
                                   part->subtracted ? '-' : '+');
        spell_term(text, part, thrown);
    }
}

static void spell_bracketed(GString *text, const char *name, const TsrTerm *sum,
                            const GArray *values, const TsrThrownDie *thrown)
{
    g_string_append_printf(text, "%s(", name);
    spell_sum(text, sum, thrown);
    for (guint i = 0; values && i < values->len; i++)
        g_string_append_printf(text, ", %" PRId64, g_array_index(values, int64_t, i));
    g_string_append_c(text, ')');
}

static void spell_term(GString *text, const TsrTerm *term, const TsrThrownDie *thrown)
{
    switch (term->kind) {
    case TSR_TERM_NUMBER:
        g_string_append_printf(text, "%" PRId64, term->number);
        break;
    case TSR_TERM_POOL:
    case TSR_TERM_MASTERS:
        spell_pool(text, &term->pool, thrown);
        if (term->kind == TSR_TERM_MASTERS && g_str_has_suffix(text->str, "[0 0 0]"))
            g_string_append_printf(text, " as %d", TSR_MASTERS_BLANK_SCORE);
        break;
    case TSR_TERM_SUM:
        spell_bracketed(text, "", term, NULL, thrown);
        break;
    case TSR_TERM_ABS:
        spell_bracketed(text, "abs", term->inner, NULL, thrown);
        break;
    case TSR_TERM_REROLL:
        if (!thrown)
            spell_bracketed(text, "reroll", term->inner, term->refused, NULL);
        else if (term->inner->parts->len > 1 ||
                 ((TsrTerm *)term->inner->parts->pdata[0])->subtracted)
            spell_term(text, term->inner, thrown);
        else
            spell_sum(text, term->inner, thrown);
        break;
    }
}

char *tsr_term_spell(const TsrTerm *sum, const TsrThrownDie *thrown)
{
    GString *text = g_string_new(NULL);
    spell_sum(text, sum, thrown);
    return g_string_free(text, FALSE);
}
