#include "view/levels/grid/grid.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/levels/changes.h"
#include "view/levels/other-game.h"
#include "view/levels/wording.h"
#include "view/wording/names.h"

struct ViewLevelGrid {
    const TsrStore *store;
    const ViewListener *listener;
    unsigned filled;
    ViewShowPageFunc show_page;
    void *owner;
    ViewGridPage shown;
    size_t level_count;                    /* the cards after these are empty */
    TsrBoard *boards[TSR_STORE_PAGE_SIZE]; /* those that have been read */
};

ViewLevelGrid *view_grid_new(const TsrStore *store, const ViewListener *listener, unsigned filled,
                             ViewShowPageFunc show_page, void *owner)
{
    ViewLevelGrid *grid = g_new(ViewLevelGrid, 1);
    *grid =
        (ViewLevelGrid){store, listener, filled, show_page, owner, {.page = 1, .page_count = 1}};
    view_grid_set_shape(grid, VIEW_PAGE_SIDE, VIEW_PAGE_SIDE);
    return grid;
}

static void clear_page(ViewLevelGrid *grid)
{
    ViewGridPage *shown = &grid->shown;
    g_clear_pointer(&shown->title, g_free);
    g_clear_pointer(&shown->emptiness, g_free);
    for (size_t i = 0; i < TSR_STORE_PAGE_SIZE; i++) {
        ViewLevelCard *card = &shown->cards[i];
        g_clear_pointer(&grid->boards[i], tsr_board_free);
        g_free(card->number);
        g_free(card->name);
        g_free(card->game);
        g_free(card->spoken);
        *card = (ViewLevelCard){0};
    }
}

void view_grid_free(ViewLevelGrid *grid)
{
    clear_page(grid);
    g_free(grid);
}

void view_grid_set_shape(ViewLevelGrid *grid, size_t columns, size_t rows)
{
    grid->shown.columns = columns;
    grid->shown.capacity = columns * rows;
}

const ViewGridPage *view_grid_page(const ViewLevelGrid *grid)
{
    return &grid->shown;
}

const TsrLevelEntry *view_grid_chosen(const ViewLevelGrid *grid)
{
    return grid->shown.cards[grid->shown.chosen].entry;
}

bool view_level_is_readable(const TsrLevelEntry *entry)
{
    return entry && tsr_level_entry_state(entry) != TSR_LEVEL_MISSING &&
           tsr_level_entry_state(entry) != TSR_LEVEL_UNREADABLE;
}

const TsrBoard *view_grid_board(ViewLevelGrid *grid, size_t card)
{
    const TsrLevelEntry *entry = card < grid->level_count ? grid->shown.cards[card].entry : NULL;
    if (!view_level_is_readable(entry) || tsr_level_entry_game(entry))
        return NULL;
    if (!grid->boards[card]) {
        g_autoptr(TsrLevel) level = tsr_store_load(grid->store, tsr_level_entry_uuid(entry), NULL);
        grid->boards[card] = level ? tsr_board_copy(tsr_level_board(level)) : NULL;
    }
    return grid->boards[card];
}

static char *spell_number(size_t number)
{
    return number ? g_strdup_printf("%zu", number) : g_strdup("");
}

static ViewLevelCard level_card(const TsrLevelEntry *entry)
{
    bool readable = view_level_is_readable(entry);
    const char *name = tsr_level_entry_name(entry);
    const char *state = view_state_wording(tsr_level_entry_state(entry))->label;
    g_autofree char *title = view_spell_level_title(tsr_level_entry_number(entry), name);
    char *game = view_spell_game(entry);
    return (ViewLevelCard){
        .entry = entry,
        .number = spell_number(tsr_level_entry_number(entry)),
        .name = view_shortened(readable ? name : state),
        .game = game,
        .spoken =
            g_strconcat(title, game ? ", for the game " : "", game ? game : "", ", ", state, NULL),
    };
}

/* The first card of an empty page takes the focus, so it says why the page is empty. */
static ViewLevelCard empty_card(const ViewGridContent *content, size_t card)
{
    size_t number = content->numbered ? tsr_store_number_at(content->page, card + 1) : 0;
    char *spoken = card == 0 ? g_strdup(content->if_empty)
                   : number  ? g_strdup_printf("Empty place %zu", number)
                             : g_strdup("Empty place");
    return (ViewLevelCard){.number = spell_number(number), .name = g_strdup(""), .spoken = spoken};
}

static bool is_same_level(const TsrLevelEntry *a, const TsrLevelEntry *b)
{
    return a && b && memcmp(tsr_level_entry_uuid(a), tsr_level_entry_uuid(b), sizeof(TsrUuid)) == 0;
}

/* A damaged order may have one level twice on a page. */
static size_t card_of(const ViewLevelGrid *grid, const TsrLevelEntry *level)
{
    const ViewGridPage *shown = &grid->shown;
    if (!is_same_level(level, view_grid_chosen(grid)))
        for (size_t i = grid->level_count; i-- > 0;)
            if (is_same_level(level, shown->cards[i].entry))
                return i;
    return shown->chosen;
}

static void choose(ViewLevelGrid *grid, size_t card, unsigned also_changed)
{
    grid->shown.chosen = MIN(card, MAX(grid->level_count, 1) - 1);
    view_changed(grid->listener, VIEW_SELECT_CHOICE | also_changed);
}

void view_grid_fill(ViewLevelGrid *grid, const ViewGridContent *content)
{
    ViewGridPage *shown = &grid->shown;
    const TsrLevelEntry *was_chosen = view_grid_chosen(grid);
    clear_page(grid);
    grid->level_count = 0;
    for (size_t i = 0; i < shown->capacity; i++) {
        const TsrLevelEntry *entry =
            content->list ? tsr_level_list_entry(content->list, content->first + i) : NULL;
        shown->cards[i] = entry ? level_card(entry) : empty_card(content, i);
        grid->level_count += entry != NULL;
    }
    shown->page = content->page;
    shown->page_count = content->page_count;
    shown->title = g_strdup(content->title);
    shown->emptiness = grid->level_count ? NULL : g_strdup(content->if_empty);
    choose(grid, card_of(grid, was_chosen), grid->filled);
}

void view_grid_choose(ViewLevelGrid *grid, size_t card)
{
    choose(grid, card, 0);
}

static size_t page_after(const ViewLevelGrid *grid, int pages)
{
    return (size_t)CLAMP((gint64)grid->shown.page + pages, 1, (gint64)grid->shown.page_count);
}

bool view_grid_can_turn(const ViewLevelGrid *grid, int pages)
{
    return page_after(grid, pages) != grid->shown.page;
}

bool view_grid_turn(ViewLevelGrid *grid, int pages)
{
    if (!view_grid_can_turn(grid, pages))
        return false;
    grid->show_page(grid->owner, page_after(grid, pages));
    return true;
}

void view_grid_step_across(ViewLevelGrid *grid, int step)
{
    gint64 card = (gint64)grid->shown.chosen + step;
    if (card >= 0 && card < (gint64)grid->level_count)
        view_grid_choose(grid, (size_t)card);
    else if (ABS(step) > 1)
        view_grid_choose(grid, step < 0 ? 0 : SIZE_MAX);
    else if (view_grid_turn(grid, step))
        view_grid_choose(grid, step < 0 ? SIZE_MAX : 0);
}

void view_grid_step_down(ViewLevelGrid *grid, int rows)
{
    size_t columns = grid->shown.columns;
    gint64 card = (gint64)grid->shown.chosen + rows * (gint64)columns;
    size_t last_row = (MAX(grid->level_count, 1) - 1) / columns;
    if (card >= 0 && (size_t)card / columns <= last_row)
        view_grid_choose(grid, (size_t)card);
}
