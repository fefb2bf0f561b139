#include "web/levels/import/import.h"

#include "view/host.h"
#include "view/levels/import/import.h"
#include "view/levels/import/report.h"
#include "web/bridge/json.h"
#include "web/levels/session.h"

static GStrv read_paths(const char *text)
{
    json_auto_t *listed = json_loads(text, 0, NULL);
    GStrv paths = g_new0(char *, json_array_size(listed) + 1);
    for (size_t i = 0; i < json_array_size(listed); i++)
        paths[i] = g_strdup(json_string_value(json_array_get(listed, i)));
    return paths;
}

static json_t *report_json(const TsrReport *report)
{
    json_t *listed = json_array();
    g_autoptr(GArray) items = report ? view_report_items(report) : NULL;
    for (guint i = 0; items && i < items->len; i++) {
        const ViewReportItem *item = &g_array_index(items, ViewReportItem, i);
        json_array_append_new(listed, json_pack("{so so}", "heading", web_text(item->heading),
                                                "sentence", web_store_text(item->sentence)));
    }
    return listed;
}

static json_t *ending_json(const ViewImport *import)
{
    const ViewImportEnding *ending = view_import_ending(import);
    if (ending->kind == VIEW_ENDING_NONE)
        return json_null();
    ViewQuestion question = view_import_ending_question(import);
    return json_pack("{so so}", "question", web_question(&question), "report",
                     report_json(ending->report));
}

static json_t *opening_json(const TsrLevelEntry *entry)
{
    return json_pack("{so sb}", "level", web_uuid(tsr_level_entry_uuid(entry)), "edits",
                     view_opening_action(entry) == VIEW_LEVEL_EDIT);
}

json_t *web_levels_import(const char *paths, int choice, int wins)
{
    g_auto(GStrv) listed = read_paths(paths);
    unsigned heard = 0;
    ViewImport *import = view_import_new(web_select(), (const char *const *)listed,
                                         (ViewListener){&heard, web_gather});
    view_import_set_wins(import, (ViewWins)wins);
    view_import_start(import, (TsrConflictChoice)choice, view_now());
    json_t *opens =
        heard & VIEW_IMPORT_OPENS ? opening_json(view_import_level(import)) : json_null();
    json_t *imported = json_pack(
        "{so so si so}", "opens", opens, "reveals", web_uuid(view_import_revealed(import)), "mode",
        (int)view_select_mode(web_select()), "ending", ending_json(import));
    view_import_free(import);
    return imported;
}

json_t *web_levels_import_next_try(const char *answer, int choice, int wins)
{
    TsrConflictChoice next_choice = (TsrConflictChoice)choice;
    ViewWins next_wins = (ViewWins)wins;
    if (!view_import_next_try(answer, &next_choice, &next_wins))
        return json_null();
    return json_pack("{si si}", "choice", (int)next_choice, "wins", (int)next_wins);
}

json_t *web_levels_import_question(void)
{
    ViewQuestion question = view_import_progress_question();
    return web_question(&question);
}

json_t *web_levels_import_progress(double done, double total)
{
    return web_progress_bar(
        view_import_progress_at((ViewProgress){(uint64_t)done, (uint64_t)total}));
}

void web_levels_import_stopped(void)
{
    view_import_note_stop(web_select());
}
