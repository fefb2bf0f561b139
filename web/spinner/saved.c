#include "web/spinner/saved.h"

#include "view/spinner/link.h"
#include "view/spinner/saved/aside.h"
#include "view/spinner/wording.h"
#include "web/bridge/imports.h"
#include "web/bridge/json.h"
#include "web/spinner/session.h"

const char *web_spinner_saved_name(void)
{
    return view_saved_wheels_name(web_saved_wheels());
}

const char *web_spinner_saved_title(void)
{
    return view_saved_wheels_title(web_saved_wheels());
}

static void add_row(const ViewSavedWheelRow *row, void *rows)
{
    json_array_append_new(rows, json_pack("{so so ss so}", "name", web_text(row->name), "title",
                                          web_text(row->title), "count", row->count, "remove",
                                          web_taken_text(view_remove_wheel_name(row->title))));
}

json_t *web_spinner_saved_wheels(void)
{
    json_t *rows = json_array();
    view_saved_wheels_list(web_saved_wheels(), add_row, rows);
    return rows;
}

void web_spinner_open_saved(const char *name)
{
    view_spinner_open_saved(web_spinner(), name);
}

void web_spinner_save(void)
{
    view_spinner_save(web_spinner());
}

void web_spinner_remove_saved(const char *name)
{
    view_saved_wheels_remove(web_saved_wheels(), name);
}

json_t *web_spinner_saved_question(void)
{
    const ViewWheelQuestion *question = view_saved_wheels_question(web_saved_wheels());
    return json_pack("{sb so}", "asksName", question->kind == VIEW_ASK_WHEEL_NAME, "dialog",
                     web_question(&question->dialog));
}

void web_spinner_agree(const char *name)
{
    view_saved_wheels_agree(web_saved_wheels(), name);
}

bool web_spinner_set_aside(const char *settings)
{
    g_autoptr(GKeyFile) all = web_parse_settings(settings);
    return view_set_settings_aside(all);
}

json_t *web_spinner_lists_aside(void)
{
    json_t *rows = json_array();
    view_each_list_aside(add_row, rows);
    return rows;
}

void web_spinner_open_aside(const char *id)
{
    view_spinner_open_aside(web_spinner(), id);
}

json_t *web_spinner_remove_aside_question(void)
{
    ViewQuestion question = view_remove_aside_question();
    return web_question(&question);
}

void web_spinner_remove_aside(const char *id)
{
    view_remove_list_aside(id);
    web_tell_synced(); /* GLib syncs what it writes, but not what it removes */
}
