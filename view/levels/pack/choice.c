#include "view/levels/pack/choice.h"

#include <string.h>

#include "internal/autoptr.h"
#include "internal/pages.h"
#include "view/levels/grid/heading.h"
#include "view/levels/pack/names.h"
#include "view/levels/pack/page-ranges.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

typedef struct {
    ViewPackRow shown;
    size_t level_count;
    bool ticked;
} Row;

struct ViewPackChoice {
    Row *rows;
    size_t count;
    char *problem; /* with what was typed, or NULL */
};

static char *spell_count(size_t count, const char *noun)
{
    g_autofree char *digits = view_grouped_count(count);
    return g_strdup_printf("%s %s%s", digits, noun, count == 1 ? "" : "s");
}

char *view_spell_pack_size(size_t page_count, size_t level_count)
{
    g_autofree char *pages = spell_count(page_count, "page");
    g_autofree char *levels = spell_count(level_count, "level");
    return g_strjoin(", ", pages, levels, NULL);
}

static Row row_of(const TsrPageOutline *page)
{
    char *title = view_shown_page_title(page->title);
    char *levels = spell_count(page->level_count, "level");
    char *spoken =
        g_strdup_printf("Page %zu, %s%s%s", page->page, title, *title ? ", " : "", levels);
    return (Row){{page->page, title, levels, spoken}, page->level_count, !page->is_starter};
}

ViewPackChoice *view_pack_choice_new(const ViewSelect *select)
{
    TsrError error = {TSR_ERROR_NOT_FOUND,
                      "a pack holds pages, and no level is on one yet. Place some with Arrange."};
    g_autoptr(GArray) pages = tsr_store_outline(view_select_store(select), &error);
    if (!pages || pages->len == 0) {
        view_alert(view_select_listener(select), "Could Not Make a Pack", &error);
        return NULL;
    }
    ViewPackChoice *choice = g_new(ViewPackChoice, 1);
    *choice = (ViewPackChoice){g_new(Row, pages->len), pages->len};
    for (size_t i = 0; i < choice->count; i++)
        choice->rows[i] = row_of(&g_array_index(pages, TsrPageOutline, i));
    if (!view_pack_choice_is_ready(choice))
        view_pack_choice_tick_all(choice, true);
    return choice;
}

void view_pack_choice_free(ViewPackChoice *choice)
{
    for (size_t i = 0; i < choice->count; i++) {
        g_free(choice->rows[i].shown.title);
        g_free(choice->rows[i].shown.levels);
        g_free(choice->rows[i].shown.spoken);
    }
    g_free(choice->rows);
    g_free(choice->problem);
    g_free(choice);
}

ViewQuestion view_pack_question(void)
{
    return (ViewQuestion){
        "Make a Pack",
        "One file carries these pages, with their titles and without your scores.",
        {view_cancel(), {"pack", "_Make Pack", VIEW_SUGGESTED}},
    };
}

size_t view_pack_choice_row_count(const ViewPackChoice *choice)
{
    return choice->count;
}

const ViewPackRow *view_pack_choice_row(const ViewPackChoice *choice, size_t row)
{
    return &choice->rows[row].shown;
}

bool view_pack_choice_has(const ViewPackChoice *choice, size_t row)
{
    return choice->rows[row].ticked;
}

static size_t count_ticks(const ViewPackChoice *choice)
{
    size_t ticks = 0;
    for (size_t i = 0; i < choice->count; i++)
        ticks += choice->rows[i].ticked;
    return ticks;
}

bool view_pack_choice_has_all(const ViewPackChoice *choice)
{
    return count_ticks(choice) == choice->count;
}

bool view_pack_choice_is_ready(const ViewPackChoice *choice)
{
    return count_ticks(choice) > 0;
}

void view_pack_choice_tick(ViewPackChoice *choice, size_t row, bool ticked)
{
    g_clear_pointer(&choice->problem, g_free);
    choice->rows[row].ticked = ticked;
}

void view_pack_choice_tick_all(ViewPackChoice *choice, bool ticked)
{
    for (size_t i = 0; i < choice->count; i++)
        view_pack_choice_tick(choice, i, ticked);
}

/* The first row whose page is not before this one. */
static size_t row_from(const ViewPackChoice *choice, size_t page)
{
    size_t low = 0;
    size_t high = choice->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (choice->rows[middle].shown.page < page)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool tick_range(ViewPackChoice *choice, ViewPageRange range, TsrError *error)
{
    size_t first = row_from(choice, range.first);
    size_t end = row_from(choice, range.last + 1);
    for (size_t i = first; i < end; i++)
        choice->rows[i].ticked = true;
    return first < end ||
           view_fail(error, TSR_ERROR_NOT_FOUND, "Page %zu has no levels.", range.first);
}

void view_pack_choice_type(ViewPackChoice *choice, const char *text)
{
    view_pack_choice_tick_all(choice, false);
    TsrError error;
    g_autoptr(GArray) ranges =
        view_read_page_ranges(text, choice->rows[choice->count - 1].shown.page, &error);
    bool sound = ranges != NULL;
    for (guint i = 0; sound && i < ranges->len; i++)
        sound = tick_range(choice, g_array_index(ranges, ViewPageRange, i), &error);
    if (sound)
        return;
    view_pack_choice_tick_all(choice, false);
    choice->problem = g_strdup(error.message);
}

/* A range runs on over empty pages, as it does when it is typed. */
char *view_pack_choice_text(const ViewPackChoice *choice)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < choice->count; i++) {
        const Row *row = &choice->rows[i];
        if (row->ticked && (i == 0 || !row[-1].ticked))
            g_string_append_printf(text, "%s%zu", text->len ? ", " : "", row->shown.page);
        else if (row->ticked && (i + 1 == choice->count || !row[1].ticked))
            g_string_append_printf(text, "-%zu", row->shown.page);
    }
    return g_string_free(text, FALSE);
}

char *view_pack_choice_summary(const ViewPackChoice *choice)
{
    if (!view_pack_choice_is_ready(choice))
        return g_strdup(choice->problem ? choice->problem : "Choose at least one page.");
    size_t levels = 0;
    for (size_t i = 0; i < choice->count; i++)
        levels += choice->rows[i].ticked ? choice->rows[i].level_count : 0;
    return view_spell_pack_size(count_ticks(choice), levels);
}

static const char *lone_title(const ViewPackChoice *choice)
{
    if (count_ticks(choice) != 1)
        return "";
    const Row *row = choice->rows;
    while (!row->ticked)
        row++;
    return row->shown.title;
}

/* A pack of one page is named as a level with that page's title would be. */
char *view_pack_choice_file_name(const ViewPackChoice *choice)
{
    g_autoptr(TsrLevel) namesake = tsr_level_new(NULL);
    if (!namesake || !*lone_title(choice) ||
        !tsr_level_set_name(namesake, lone_title(choice), NULL))
        return g_strdup("Levels" VIEW_PACK_ENDING);
    char *level = tsr_level_file_name(namesake);
    char *pack =
        g_strdup_printf("%.*s" VIEW_PACK_ENDING, (int)(strrchr(level, '.') - level), level);
    tsr_free(level);
    return pack;
}

GArray *view_pack_choice_pages(const ViewPackChoice *choice)
{
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < choice->count; i++)
        if (choice->rows[i].ticked)
            g_array_append_val(pages, choice->rows[i].shown.page);
    return pages;
}
