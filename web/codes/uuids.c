#include "web/codes/uuids.h"

#include "view/codes/uuid-findings.h"
#include "view/codes/uuid-run.h"
#include "view/wording/sentence.h"
#include "web/bridge/json.h"
#include "web/codes/list.h"

static ViewUuidRun *run;

json_t *web_codes_uuid_kinds(void)
{
    json_t *kinds = json_array();
    const ViewUuidChoice *choice;
    for (size_t i = 0; (choice = view_uuid_choice(i)); i++)
        json_array_append_new(kinds, json_pack("{ss ss sb}", "label", choice->label, "note",
                                               choice->note, "isNamed", choice->is_named));
    return kinds;
}

static void add_row(void *rows, const char *label, const char *value, const char *more)
{
    json_array_append_new(rows, json_pack("[ss+]", label, value, more));
}

json_t *web_codes_inspect_uuid(const char *text)
{
    TsrUuid uuid;
    TsrError error;
    json_t *rows = json_array();
    if (!tsr_uuid_parse(text, &uuid, &error))
        return json_pack("{so so}", "rows", rows, "fault",
                         web_taken_text(view_sentence(error.message)));
    ViewUuidFindings found = view_examine_uuid(&uuid);
    view_list_uuid_findings(&found, add_row, rows);
    return json_pack("{so sn}", "rows", rows, "fault");
}

json_t *web_codes_make_uuids(size_t place, unsigned count, const char *name_space, const char *name)
{
    run = view_uuid_run_new(web_codes_listener(),
                            (ViewUuidOrder){view_uuid_choice(place), count, name_space, name});
    unsigned made = view_code_list_count(run->list);
    web_codes_show_list(run->list, made);
    return json_pack("{so sb sb si}", "status", web_text(run->status), "hasFailed", made == 0,
                     "isRunning", false, "count", (int)made);
}

char *web_codes_copy_uuids(const char *ranges)
{
    return view_uuid_run_copy(run, web_codes_selection(ranges));
}

char *web_codes_export_uuids(const char *suffix)
{
    view_uuid_run_export(run, view_code_format_for(suffix), web_codes_destination().write, NULL);
    return g_strconcat("uuids.", suffix, NULL);
}
