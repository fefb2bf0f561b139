#include "web/levels/select/chosen.h"

#include "internal/autoptr.h"
#include "view/levels/chosen.h"
#include "web/bridge/json.h"
#include "web/levels/grid/pictures.h"
#include "web/levels/session.h"

static json_t *scores_json(const ViewLevelDetails *details)
{
    if (!details->has_scores)
        return json_null();
    return json_pack("[ssss]", details->your_moves.shown, details->creator_moves.shown,
                     details->your_distance.shown, details->creator_distance.shown);
}

json_t *web_levels_details(void)
{
    g_auto(ViewLevelDetails) details = view_chosen_details(web_select());
    const TsrLevelEntry *entry = details.entry;
    const ViewStateWording *state =
        entry ? view_state_wording(tsr_level_entry_state(entry)) : &(ViewStateWording){"", "", ""};
    return json_pack("{so so so so so ss ss so so so}", "level",
                     web_uuid(entry ? tsr_level_entry_uuid(entry) : NULL), "caption",
                     web_text(details.caption), "name", web_text(details.name), "byline",
                     web_text(details.byline), "problem", web_store_text(details.problem), "state",
                     state->key, "stateLabel", state->label, "bests", web_text(details.bests),
                     "scores", scores_json(&details), "picture",
                     web_picture(WEB_PANEL_SLOT, details.board, details.game));
}

json_t *web_levels_rename_question(void)
{
    ViewQuestion question = view_rename_question();
    return web_question(&question);
}

void web_levels_rename(const char *level, const char *name)
{
    view_rename_level(web_select(), web_uuid_of(level), name);
}

void web_levels_duplicate(void)
{
    view_duplicate_chosen(web_select());
}

char *web_levels_export(void)
{
    g_autoptr(TsrLevel) level = view_read_chosen_to_export(web_select());
    if (!level)
        return NULL;
    char *name = tsr_level_file_name(level);
    view_export_level(web_select(), level, name);
    char *written = g_file_test(name, G_FILE_TEST_EXISTS) ? g_strdup(name) : NULL;
    tsr_free(name);
    return written;
}
