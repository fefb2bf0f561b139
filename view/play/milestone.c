#include "view/play/milestone.h"

#include "internal/autoptr.h"
#include "internal/walk.h"
#include "view/levels/grid/heading.h"
#include "view/play/caption.h"
#include "view/play/standing.h"

static char *title_in(const TsrLevelList *list, size_t page)
{
    g_autofree char *title = view_page_caption(tsr_level_list_page_title(list, page));
    return *title ? g_steal_pointer(&title) : NULL;
}

char *view_read_page_title(const TsrStore *store, size_t page)
{
    g_autoptr(TsrLevelList) list = tsr_store_list_page(store, page, NULL);
    return list ? title_in(list, page) : NULL;
}

static void lead_to(ViewMilestone *milestone, const TsrUuid *level, const char *label)
{
    milestone->onward = VIEW_ONWARD_LEVEL;
    milestone->onward_label = label;
    milestone->next = *level;
}

static bool add_until_unsolved(const TsrLevelEntry *entry, void *standing)
{
    view_standing_add(standing, entry);
    return !((ViewStanding *)standing)->unsolved.number;
}

static ViewMilestone finish_game(const ViewStanding *all)
{
    ViewMilestone milestone = {
        VIEW_FINISHED_GAME,
        .heading = g_strdup("You Finished the Game!"),
        .summary = view_spell_standing(all),
        .onward = VIEW_ONWARD_EDITOR,
        .onward_label = "New Level",
    };
    if (all->improvable.number) {
        lead_to(&milestone, &all->improvable.uuid, "Improve");
        milestone.advice = g_strdup_printf(
            "Next, try to match the creator on level %zu, import a pack, or make your own levels.",
            all->improvable.number);
    } else {
        milestone.advice = g_strdup("Next, import a pack, or make your own levels.");
    }
    return milestone;
}

static char *spell_next(const TsrLevelList *list, size_t number, size_t next)
{
    if (next < number)
        return g_strdup_printf("Level %zu is still unsolved.", next);
    size_t page = tsr_store_page_of(next);
    g_autofree char *title = title_in(list, page);
    return g_strdup_printf("Next is level %zu, on page %zu%s%s", next, page, title ? ": " : ".",
                           title ? title : "");
}

static ViewMilestone finish_page(const TsrStore *store, size_t number, const TsrLevelList *list,
                                 const ViewStanding *here)
{
    ViewStanding all = {0};
    if (tsr_store_walk(store, number, TSR_WALK_WHOLE, add_until_unsolved, &all, NULL) &&
        !all.unsolved.number)
        return finish_game(&all);
    size_t page = tsr_store_page_of(number);
    ViewMilestone milestone = {
        VIEW_FINISHED_PAGE,
        .heading = g_strdup_printf("Page %zu Complete!", page),
        .title = title_in(list, page),
        .summary = view_spell_standing(here),
    };
    for (size_t i = 0; i < tsr_level_list_count(list); i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(list, i);
        if (view_level_can_be_solved(entry))
            milestone.marks[milestone.mark_count++] = tsr_level_entry_state(entry);
    }
    if (all.unsolved.number) {
        lead_to(&milestone, &all.unsolved.uuid, "Continue");
        milestone.advice = spell_next(list, number, all.unsolved.number);
    }
    return milestone;
}

/* To the level after this one or, from the last, back to one that is left. */
static ViewMilestone finish_level(const TsrStore *store, size_t number, ViewStanding left)
{
    ViewMilestone milestone = {VIEW_FINISHED_LEVEL};
    g_autoptr(TsrLevelEntry) next = tsr_store_next(store, number, NULL);
    if (next) {
        lead_to(&milestone, tsr_level_entry_uuid(next), "Continue");
        return milestone;
    }
    if (!left.unsolved.number)
        tsr_store_walk(store, number, TSR_WALK_QUICK, add_until_unsolved, &left, NULL);
    /* It is this level itself if the win was not saved. */
    if (left.unsolved.number && left.unsolved.number != number) {
        lead_to(&milestone, &left.unsolved.uuid, "Continue");
        milestone.advice = g_strdup_printf("Level %zu is still unsolved.", left.unsolved.number);
    }
    return milestone;
}

ViewMilestone view_find_milestone(const TsrStore *store, size_t number, bool is_first_win)
{
    if (number == 0)
        return (ViewMilestone){VIEW_FINISHED_LEVEL};
    g_autoptr(TsrLevelList) list = tsr_store_list_page(store, tsr_store_page_of(number), NULL);
    ViewStanding here = {0};
    for (size_t i = 0; i < tsr_level_list_count(list); i++)
        view_standing_add(&here, tsr_level_list_entry(list, i));
    if (is_first_win && here.solved && !here.unsolved.number)
        return finish_page(store, number, list, &here);
    return finish_level(store, number, here);
}

void view_milestone_clear(ViewMilestone *milestone)
{
    g_free(milestone->heading);
    g_free(milestone->title);
    g_free(milestone->summary);
    g_free(milestone->advice);
    *milestone = (ViewMilestone){VIEW_FINISHED_LEVEL};
}

char *view_spell_milestone(const ViewMilestone *milestone)
{
    g_autofree char *title = milestone->title ? g_strconcat(milestone->title, ":", NULL) : NULL;
    const char *parts[] = {milestone->heading, title, milestone->summary, milestone->advice};
    GString *line = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_string_append_printf(line, "%s%s", line->len ? " " : "", parts[i]);
    return g_string_free(line, FALSE);
}
