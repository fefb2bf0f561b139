#include "view/levels/chosen.h"

#include "internal/autoptr.h"
#include "view/levels/other-game.h"
#include "view/wording/names.h"
#include "view/wording/sentence.h"

enum {
    TABLE_ROWS = 3,
};

static ViewScoreCell your_best(const TsrLevelEntry *entry, TsrMetric metric)
{
    return view_your_score_cell(tsr_level_entry_best(entry), metric,
                                tsr_level_entry_is_hinted(entry, metric));
}

static char *spell_byline(const TsrLevelEntry *entry, const char *game)
{
    g_autofree char *creators = view_spell_byline(tsr_level_entry_creators(entry));
    return game ? g_strdup_printf("for the game “%s”%s%s", game, *creators ? ", " : "", creators)
                : g_steal_pointer(&creators);
}

ViewLevelDetails view_chosen_details(const ViewSelect *select)
{
    ViewLevelGrid *grid = view_select_active_grid(select);
    const TsrLevelEntry *entry = view_select_chosen(select);
    if (!entry)
        return (ViewLevelDetails){.caption = g_strdup("No level is chosen"),
                                  .name = g_strdup(""),
                                  .byline = g_strdup(""),
                                  .bests = g_strdup("")};
    size_t number = tsr_level_entry_number(entry);
    bool readable = view_level_is_readable(entry);
    const char *problem = tsr_level_entry_problem(entry);
    TsrScore target = tsr_level_entry_creator_score(entry);
    char *game = view_spell_game(entry);
    return (ViewLevelDetails){
        .entry = entry,
        .board = view_grid_board(grid, view_grid_page(grid)->chosen),
        .caption = number ? g_strdup_printf("Level %zu", number) : g_strdup("On no page"),
        .name = view_shortened(readable ? tsr_level_entry_name(entry) : "Unknown Level"),
        .byline = spell_byline(entry, game),
        .problem = problem ? view_sentence(problem) : NULL,
        .game = game,
        .bests = view_spell_named_bests(entry, "\n", TABLE_ROWS),
        .has_scores = readable && !game,
        .your_moves = your_best(entry, TSR_METRIC_MOVES),
        .your_distance = your_best(entry, TSR_METRIC_DISTANCE),
        .creator_moves = view_creator_score_cell(target, TSR_METRIC_MOVES),
        .creator_distance = view_creator_score_cell(target, TSR_METRIC_DISTANCE),
    };
}

void view_level_details_clear(ViewLevelDetails *details)
{
    g_free(details->caption);
    g_free(details->name);
    g_free(details->byline);
    g_free(details->problem);
    g_free(details->game);
    g_free(details->bests);
}

void view_rename_level(ViewSelect *select, TsrUuid level, const char *name)
{
    TsrError error;
    if (tsr_store_rename(view_select_store(select), &level, name, &error))
        view_select_reveal(select, level);
    else
        view_alert(view_select_listener(select), "Could Not Rename the Level", &error);
}

static TsrLevel *read_chosen(const ViewSelect *select, TsrError *error)
{
    const TsrLevelEntry *entry = view_select_chosen(select);
    if (entry)
        return tsr_store_load(view_select_store(select), tsr_level_entry_uuid(entry), error);
    view_fail(error, TSR_ERROR_NOT_FOUND, "no level is chosen");
    return NULL;
}

void view_duplicate_chosen(ViewSelect *select)
{
    TsrError error;
    g_autoptr(TsrLevel) level = read_chosen(select, &error);
    g_autoptr(TsrLevel) copy = level ? tsr_level_duplicate(level, &error) : NULL;
    if (!copy || !tsr_store_save(view_select_store(select), copy, TSR_SAVE_IF_UNCHANGED, &error)) {
        view_alert(view_select_listener(select), "Could Not Duplicate the Level", &error);
        return;
    }
    view_select_reveal(select, *tsr_level_uuid(copy));
    view_note(view_select_listener(select), "“%s” is in My Levels", tsr_level_name(copy));
}

static void refuse_export(const ViewSelect *select, const TsrError *error)
{
    view_alert(view_select_listener(select), "Could Not Export the Level", error);
}

TsrLevel *view_read_chosen_to_export(ViewSelect *select)
{
    TsrError error;
    TsrLevel *level = read_chosen(select, &error);
    if (!level)
        refuse_export(select, &error);
    return level;
}

void view_export_level(ViewSelect *select, const TsrLevel *level, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    TsrError error;
    if (tsr_level_export(level, path, &error))
        view_note(view_select_listener(select), "Exported “%s”", name);
    else
        refuse_export(select, &error);
}

ViewQuestion view_rename_question(void)
{
    return (ViewQuestion){
        "Rename Level",
        "It keeps its place and your scores.",
        {view_cancel(), {"rename", "_Rename", VIEW_SUGGESTED}},
    };
}
