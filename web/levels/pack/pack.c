#include "web/levels/pack/pack.h"

#include "view/host.h"
#include "view/levels/pack/packing.h"
#include "view/wording/sentence.h"
#include "web/bridge/json.h"
#include "web/levels/session.h"

static ViewPackChoice *choice;

static bool start_choice(void)
{
    g_clear_pointer(&choice, view_pack_choice_free);
    choice = view_pack_choice_new(web_select());
    return choice != NULL;
}

static json_t *row_json(const ViewPackRow *row)
{
    return json_pack("{si so so so}", "page", (int)row->page, "title", web_text(row->title),
                     "levels", web_text(row->levels), "spoken", web_text(row->spoken));
}

json_t *web_levels_pack_offer(void)
{
    if (!start_choice())
        return json_null();
    json_t *rows = json_array();
    for (size_t i = 0; i < view_pack_choice_row_count(choice); i++)
        json_array_append_new(rows, row_json(view_pack_choice_row(choice, i)));
    ViewQuestion question = view_pack_question();
    return json_pack("{so so}", "question", web_question(&question), "rows", rows);
}

json_t *web_levels_pack_choice(void)
{
    json_t *ticks = json_array();
    for (size_t i = 0; i < view_pack_choice_row_count(choice); i++)
        json_array_append_new(ticks, json_boolean(view_pack_choice_has(choice, i)));
    return json_pack("{so sb sb so so}", "ticks", ticks, "hasAll", view_pack_choice_has_all(choice),
                     "isReady", view_pack_choice_is_ready(choice), "text",
                     web_taken_text(view_pack_choice_text(choice)), "summary",
                     web_taken_text(view_pack_choice_summary(choice)));
}

void web_levels_pack_tick(size_t row, bool ticked)
{
    view_pack_choice_tick(choice, row, ticked);
}

void web_levels_pack_tick_all(bool ticked)
{
    view_pack_choice_tick_all(choice, ticked);
}

void web_levels_pack_type(const char *text)
{
    view_pack_choice_type(choice, text);
}

char *web_levels_pack(const char *pages)
{
    if (!start_choice())
        return NULL;
    view_pack_choice_type(choice, pages);
    /* Another tab may have emptied a page since it was chosen. */
    if (!view_pack_choice_is_ready(choice)) {
        g_autofree char *why = view_pack_choice_summary(choice);
        TsrError error;
        view_fail(&error, TSR_ERROR_INVALID, "%s", why);
        view_alert(view_select_listener(web_select()), "Could Not Make the Pack", &error);
        return NULL;
    }
    g_autofree char *name = view_pack_choice_file_name(choice);
    unsigned heard = 0;
    ViewPacking *packing =
        view_packing_new(web_select(), choice, name, (ViewListener){&heard, web_gather});
    view_packing_start(packing, view_now());
    view_packing_free(packing);
    return heard & VIEW_PACKING_WRITTEN ? g_steal_pointer(&name) : NULL;
}

json_t *web_levels_packing_question(void)
{
    ViewQuestion question = view_packing_progress_question();
    return web_question(&question);
}

json_t *web_levels_packing_progress(double done, double total)
{
    return web_progress_bar(
        view_packing_progress_at((ViewProgress){(uint64_t)done, (uint64_t)total}));
}

void web_levels_packing_stopped(void)
{
    view_packing_note_stop(web_select());
}
