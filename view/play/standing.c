#include "view/play/standing.h"

#include <glib.h>

#include "view/levels/grid/heading.h"
#include "view/wording/numbers.h"

static bool can_be_improved(const TsrLevelEntry *entry)
{
    TsrScore creator = tsr_level_entry_creator_score(entry);
    return tsr_level_entry_state(entry) == TSR_LEVEL_SOLVED &&
           (creator.moves > 0 || creator.distance > 0);
}

void view_standing_add(ViewStanding *standing, const TsrLevelEntry *entry)
{
    ViewPlacedLevel level = {tsr_level_entry_number(entry), *tsr_level_entry_uuid(entry)};
    if (!view_level_can_be_solved(entry)) {
        standing->unplayable++;
    } else if (tsr_level_entry_is_completed(entry)) {
        standing->solved++;
        standing->matched += tsr_level_entry_state(entry) == TSR_LEVEL_MATCHED;
        standing->beaten += tsr_level_entry_state(entry) == TSR_LEVEL_BEATEN;
        if (can_be_improved(entry) &&
            (!standing->improvable.number || level.number < standing->improvable.number))
            standing->improvable = level;
    } else if (!standing->unsolved.number) {
        standing->unsolved = level;
    }
}

static void append_count(GString *text, const char *before, size_t count, const char *after)
{
    g_autofree char *digits = view_grouped_count(count);
    g_string_append_printf(text, "%s%s%s", before, digits, after);
}

static void append_ratings(GString *text, const ViewStanding *standing)
{
    const char *start =
        standing->matched ? " You matched the creator on " : " You beat the creator on ";
    size_t count = standing->matched ? standing->matched : standing->beaten;
    if (count == 0)
        return;
    if (count == standing->solved)
        g_string_append_printf(text, "%s%s", start, count == 1 ? "it" : "every one");
    else
        append_count(text, start, count, "");
    if (standing->matched && standing->beaten)
        append_count(text, ", and did better on ", standing->beaten, "");
    g_string_append_c(text, '.');
}

char *view_spell_standing(const ViewStanding *standing)
{
    GString *text = g_string_new(NULL);
    append_count(text, "", standing->solved,
                 standing->solved == 1 ? " level solved." : " levels solved.");
    append_ratings(text, standing);
    if (standing->unplayable)
        append_count(text, " ", standing->unplayable, " more can’t be played here.");
    return g_string_free(text, FALSE);
}
