#include "view/levels/arranger.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/levels/page-changes.h"
#include "view/levels/trash.h"
#include "view/wording/names.h"

#define REST_SECONDS 0.7

/* Where a level was before a change. Steps are undone newest first, so by then its page has the
 * number that it had. */
typedef struct {
    TsrUuid level;
    size_t number; /* 0 for My Levels */
    bool removed;
    ViewPageChange *of_page; /* in place of all that, or NULL */
} Step;

static void clear_step(Step *step)
{
    g_clear_pointer(&step->of_page, view_page_change_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Step, clear_step)

struct ViewArranger {
    ViewSelect *select;
    const TsrStore *store;
    const ViewListener *listener;
    ViewLevelGrid *pages;
    GArray *steps;
    char *offer; /* it stands for the last step */

    int arrow; /* the one that a drag rests on, or 0 */
    double next_turn;
    bool turned;
};

ViewArranger *view_arranger_new(ViewSelect *select)
{
    ViewArranger *arranger = g_new(ViewArranger, 1);
    *arranger = (ViewArranger){
        .select = select,
        .store = view_select_store(select),
        .listener = view_select_listener(select),
        .pages = view_pages_grid(view_select_pages(select)),
        .steps = g_array_new(FALSE, FALSE, sizeof(Step)),
    };
    return arranger;
}

void view_arranger_free(ViewArranger *arranger)
{
    for (guint i = 0; i < arranger->steps->len; i++)
        clear_step(&g_array_index(arranger->steps, Step, i));
    g_array_unref(arranger->steps);
    g_free(arranger->offer);
    g_free(arranger);
}

static size_t page_showing(const ViewArranger *arranger)
{
    return view_grid_page(arranger->pages)->page;
}

static Step step_of(const TsrLevelEntry *entry)
{
    return (Step){*tsr_level_entry_uuid(entry), tsr_level_entry_number(entry)};
}

static Step chosen(const ViewArranger *arranger)
{
    const TsrLevelEntry *entry = view_select_chosen(arranger->select);
    return entry ? step_of(entry) : (Step){0};
}

static char *chosen_name(const ViewArranger *arranger)
{
    return view_shortened(tsr_level_entry_name(view_select_chosen(arranger->select)));
}

/* Follows each change to the steps. Takes over `offer`, which may be NULL. */
static void offer_undo(ViewArranger *arranger, char *offer)
{
    g_free(arranger->offer);
    arranger->offer = offer;
    view_changed(arranger->listener, VIEW_SELECT_UNDO);
}

static void remember(ViewArranger *arranger, Step step, char *offer)
{
    g_array_append_val(arranger->steps, step);
    offer_undo(arranger, offer);
}

static bool put(ViewArranger *arranger, const TsrUuid *level, size_t page, size_t place,
                size_t *number, TsrError *error)
{
    return page ? tsr_store_place(arranger->store, level, page, place, number, error)
                : tsr_store_unplace(arranger->store, level, error);
}

bool view_arranger_move(ViewArranger *arranger, TsrUuid level, size_t page, size_t place)
{
    g_autoptr(TsrLevelEntry) entry = view_select_find(arranger->select, &level);
    size_t number = 0;
    TsrError error;
    if (!put(arranger, &level, page, place, &number, &error)) {
        if (error.code == TSR_ERROR_LIMIT && page <= TSR_STORE_MAX_PAGES)
            view_note(arranger->listener, "Page %zu is full. Take a level off it first.", page);
        else
            view_alert(arranger->listener, "Could Not Move the Level", &error);
        return false;
    }
    if (entry && tsr_level_entry_number(entry) != number)
        remember(arranger, step_of(entry), NULL);
    view_select_reveal(arranger->select, level);
    g_autofree char *name = view_shortened(entry ? tsr_level_entry_name(entry) : "");
    if (number)
        view_announce(arranger->listener, "“%s” is now level %zu, on page %zu", name, number,
                      tsr_store_page_of(number));
    else
        view_announce(arranger->listener, "“%s” is now in My Levels", name);
    return true;
}

void view_arranger_shift_place(ViewArranger *arranger, int places)
{
    Step from = chosen(arranger);
    gint64 place = (gint64)tsr_store_place_of(from.number) + places;
    if (view_select_can(arranger->select, VIEW_LEVEL_SHIFT) && place >= 1 &&
        place <= TSR_STORE_PAGE_SIZE)
        view_arranger_move(arranger, from.level, tsr_store_page_of(from.number), (size_t)place);
}

void view_arranger_shift_page(ViewArranger *arranger, int pages)
{
    Step from = chosen(arranger);
    gint64 page = (gint64)tsr_store_page_of(from.number) + pages;
    if (view_select_can(arranger->select, VIEW_LEVEL_SHIFT) && page >= 1)
        view_arranger_move(arranger, from.level, (size_t)page, 0);
}

void view_arranger_toggle(ViewArranger *arranger, ViewLevelGrid *focused)
{
    if (!view_select_can(arranger->select, VIEW_LEVEL_TOGGLE))
        return;
    Step from = chosen(arranger);
    size_t page = from.number ? 0 : page_showing(arranger);
    g_autofree char *name = chosen_name(arranger);
    if (!view_arranger_move(arranger, from.level, page, 0))
        return;
    if (focused)
        view_select_focus(arranger->select, focused);
    if (page)
        view_note(arranger->listener, "“%s” is now on page %zu", name, page);
    else
        view_note(arranger->listener, "“%s” is now in My Levels", name);
}

const char *view_arranger_toggle_label(const ViewArranger *arranger)
{
    return view_select_active_grid(arranger->select) == arranger->pages ? "Take Off Page"
                                                                        : "Add to Page";
}

void view_arranger_suggest(const ViewArranger *arranger, size_t *page, size_t *place)
{
    size_t number = chosen(arranger).number;
    *page = page_showing(arranger);
    *place = number ? tsr_store_place_of(number) : TSR_STORE_PAGE_SIZE;
}

void view_arranger_remove(ViewArranger *arranger)
{
    const TsrLevelEntry *entry = view_select_chosen(arranger->select);
    if (!entry)
        return;
    Step step = step_of(entry);
    step.removed = true;
    TsrError error;
    if (!tsr_store_remove(arranger->store, &step.level, &error)) {
        view_alert(arranger->listener, "Could Not Remove the Level", &error);
        return;
    }
    g_autofree char *name = chosen_name(arranger);
    g_autofree char *news = g_strdup_printf("Removed “%s”", name);
    bool had_file = tsr_level_entry_state(entry) != TSR_LEVEL_MISSING;
    view_select_refresh(arranger->select);
    if (had_file)
        remember(arranger, step, g_steal_pointer(&news));
    else
        view_note(arranger->listener, "%s", news);
}

void view_arranger_restore(ViewArranger *arranger, TsrUuid level)
{
    if (!view_restore_level(arranger->select, level))
        return;
    for (guint i = arranger->steps->len; i-- > 0;) {
        Step step = g_array_index(arranger->steps, Step, i);
        if (step.removed && memcmp(&step.level, &level, sizeof level) == 0)
            g_array_remove_index(arranger->steps, i);
    }
    offer_undo(arranger, NULL);
}

static size_t last_page(const ViewArranger *arranger)
{
    return view_pages_last(view_select_pages(arranger->select));
}

bool view_arranger_can_title_page(const ViewArranger *arranger)
{
    return view_select_mode(arranger->select) == VIEW_MODE_ARRANGE &&
           !view_pages_problem(view_select_pages(arranger->select));
}

bool view_arranger_can_move_page(const ViewArranger *arranger)
{
    return view_arranger_can_title_page(arranger) && last_page(arranger) > 1 &&
           page_showing(arranger) <= last_page(arranger);
}

static void remember_page(ViewArranger *arranger, ViewPageChange *change)
{
    if (change)
        remember(arranger, (Step){.of_page = change}, NULL);
}

void view_arranger_title_page(ViewArranger *arranger, size_t page, const char *title)
{
    remember_page(arranger, view_page_change_title(arranger->select, page, title));
}

void view_arranger_move_page(ViewArranger *arranger, size_t page, size_t to)
{
    remember_page(arranger, view_page_change_place(arranger->select, page, to));
}

void view_arranger_slide_page(ViewArranger *arranger, int pages)
{
    if (!view_arranger_can_move_page(arranger))
        return;
    gint64 to = CLAMP((gint64)page_showing(arranger) + pages, 1, (gint64)last_page(arranger));
    view_arranger_move_page(arranger, page_showing(arranger), (size_t)to);
}

static bool take_back(ViewArranger *arranger, const Step *step, TsrError *error)
{
    if (step->of_page)
        return view_page_change_undo(arranger->select, step->of_page, error);
    bool undone = step->removed ? tsr_store_restore(arranger->store, &step->level, error)
                                : put(arranger, &step->level, tsr_store_page_of(step->number),
                                      tsr_store_place_of(step->number), NULL, error);
    view_select_reveal(arranger->select, step->level);
    return undone;
}

bool view_arranger_can_undo(const ViewArranger *arranger)
{
    return arranger->steps->len > 0;
}

void view_arranger_undo(ViewArranger *arranger)
{
    if (!view_arranger_can_undo(arranger))
        return;
    g_auto(Step) step = g_array_index(arranger->steps, Step, arranger->steps->len - 1);
    g_array_set_size(arranger->steps, arranger->steps->len - 1);
    offer_undo(arranger, NULL);
    TsrError error;
    if (take_back(arranger, &step, &error))
        view_announce(arranger->listener, "Undone");
    else
        view_alert(arranger->listener, "Could Not Undo", &error);
}

const char *view_arranger_undo_offer(const ViewArranger *arranger)
{
    return arranger->offer;
}

bool view_arranger_allows_drags(const ViewArranger *arranger)
{
    return view_select_mode(arranger->select) == VIEW_MODE_ARRANGE;
}

bool view_arranger_drop_on_card(ViewArranger *arranger, TsrUuid level, size_t card)
{
    return view_arranger_move(arranger, level, page_showing(arranger), card + 1);
}

bool view_arranger_drop_on_arrow(ViewArranger *arranger, TsrUuid level, int arrow)
{
    view_arranger_leave_arrow(arranger);
    gint64 page = (gint64)page_showing(arranger) + (arranger->turned ? 0 : arrow);
    return view_arranger_move(arranger, level, (size_t)MAX(page, 1), 0);
}

void view_arranger_reach_arrow(ViewArranger *arranger, int arrow, double now)
{
    arranger->arrow = arrow;
    arranger->next_turn = now + REST_SECONDS;
    arranger->turned = false;
}

void view_arranger_leave_arrow(ViewArranger *arranger)
{
    arranger->arrow = 0;
}

bool view_arranger_tick(ViewArranger *arranger, double now)
{
    if (now >= arranger->next_turn && view_grid_turn(arranger->pages, arranger->arrow)) {
        arranger->turned = true;
        arranger->next_turn = now + REST_SECONDS;
    }
    return view_grid_can_turn(arranger->pages, arranger->arrow);
}
