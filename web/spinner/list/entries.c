#include "web/spinner/list/entries.h"

#include "view/spinner/list/arrival.h"
#include "web/bridge/json.h"
#include "web/spinner/list/reader.h"
#include "web/spinner/session.h"

static const ViewEntries *entries(void)
{
    return view_spinner_entries(web_spinner());
}

const char *web_spinner_text(void)
{
    return entries()->text;
}

json_t *web_spinner_entries(void)
{
    const ViewEntries *list = entries();
    ViewReading how = list->shown;
    return json_pack("{sb ss so sb sb so si si si si sb sb sb}", "isTable",
                     view_entries_table(list) != NULL, "choicesTitle",
                     view_entries_choices_title(list), "remarks", web_text(list->remarks),
                     "hasFault", list->has_fault, "needsChoices", list->needs_choices, "columns",
                     web_texts((const char *const *)list->columns), "labels", (int)how.labels,
                     "joined", (int)how.joined, "weights", (int)how.weights, "skip", (int)how.skip,
                     "wholeLines", how.whole_lines, "canChooseColumns",
                     view_reading_can_choose_columns(how), "canJoin", view_reading_can_join(how));
}

json_t *web_spinner_skips(void)
{
    g_auto(GStrv) skips = view_reading_skips();
    return web_texts((const char *const *)skips);
}

static char *copy_text(void *text)
{
    return g_strdup(text);
}

void web_spinner_edit(const char *text)
{
    static char *typed;
    g_free(typed);
    typed = g_strdup(text);
    view_spinner_edit(web_spinner(), (ViewTextField){copy_text, typed}, !*typed);
}

void web_spinner_choose_reading(unsigned labels, unsigned joined, unsigned weights, unsigned skip,
                                bool whole_lines)
{
    view_spinner_choose_reading(web_spinner(),
                                (ViewReading){labels, joined, weights, skip, whole_lines});
}

void web_spinner_read_edits(void)
{
    view_spinner_read_edits(web_spinner());
}

void web_spinner_clear_entries(void)
{
    view_spinner_clear_entries(web_spinner());
}

void web_spinner_paste(const char *text)
{
    view_spinner_paste(web_spinner(), text);
}

int web_spinner_route_paste(const char *text, bool replaces_all)
{
    return view_route_paste(text, replaces_all);
}

void web_spinner_take_file(const char *text, const char *file, bool is_reopened)
{
    view_spinner_take_file(web_spinner(), text, web_parse_list_file(file), is_reopened);
}

json_t *web_spinner_file(void)
{
    return web_list_file(entries()->file);
}

const char *web_spinner_undo_offer(void)
{
    return view_spinner_undo_offer(web_spinner());
}

void web_spinner_undo(void)
{
    view_spinner_undo(web_spinner());
}

char *web_spinner_link(void)
{
    return view_spinner_link(web_spinner());
}

void web_spinner_open_link(const char *fragment)
{
    view_spinner_open_link(web_spinner(), fragment);
}
