#include "view/levels/other-game.h"

#include <glib.h>

#include "internal/shorten.h"
#include "view/wording/names.h"

enum {
    LONGEST_NAME = 80, /* bytes */
};

static char *spell_name(const char *name)
{
    g_autofree char *start = tsr_shortened(name, LONGEST_NAME);
    return view_on_one_line(start);
}

char *view_spell_game(const TsrLevelEntry *entry)
{
    const char *game = entry ? tsr_level_entry_game(entry) : NULL;
    return game ? spell_name(game) : NULL;
}

char *view_spell_best_value(const TsrBest *best)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", tsr_best_value(best)));
}

char *view_spell_named_bests(const TsrLevelEntry *entry, const char *between, size_t most)
{
    size_t count = tsr_level_entry_best_count(entry);
    size_t shown = count > most ? most - 1 : count;
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < shown; i++) {
        const TsrBest *best = tsr_level_entry_best_at(entry, i);
        g_autofree char *name = spell_name(tsr_best_name(best));
        g_autofree char *value = view_spell_best_value(best);
        g_string_append_printf(text, "%s%s %s", i ? between : "", name, value);
    }
    if (shown < count)
        g_string_append_printf(text, "%sand %zu more", between, count - shown);
    return g_string_free(text, FALSE);
}
