#include "view/levels/grid/heading.h"

#include <tessera/other-game.h>

#include "view/levels/grid/grid.h"
#include "view/wording/names.h"

char *view_shown_page_title(const char *title)
{
    g_autofree char *start = view_shortened(title);
    return view_on_one_line(start);
}

bool view_level_can_be_solved(const TsrLevelEntry *entry)
{
    return view_level_is_readable(entry) && !tsr_level_entry_game(entry) &&
           tsr_level_entry_state(entry) != TSR_LEVEL_UNFINISHED;
}

static void take_tally(ViewPageHeading *heading, const TsrLevelList *levels)
{
    size_t playable = 0;
    size_t solved = 0;
    for (size_t i = 0; i < tsr_level_list_count(levels); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(levels, i);
        playable += view_level_can_be_solved(entry);
        solved += view_level_can_be_solved(entry) && tsr_level_entry_is_completed(entry);
    }
    heading->finished = playable > 0 && solved == playable;
    heading->tally = solved < playable ? g_strdup_printf("%zu of %zu solved", solved, playable)
                                       : g_strdup(heading->finished ? "Finished" : "");
}

ViewPageHeading view_page_heading(const TsrLevelList *levels, size_t page, const char *position)
{
    g_autofree char *title = view_shown_page_title(tsr_level_list_page_title(levels, page));
    ViewPageHeading heading = {*title ? g_strdup(title) : g_strdup_printf("Page %zu", page)};
    take_tally(&heading, levels);
    heading.spoken = g_strconcat(position, *title ? ", " : "", title, *heading.tally ? ", " : "",
                                 heading.tally, NULL);
    return heading;
}

void view_page_heading_clear(ViewPageHeading *heading)
{
    g_free(heading->title);
    g_free(heading->tally);
    g_free(heading->spoken);
}
