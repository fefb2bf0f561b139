#include "web/editor/session.h"

#include "view/editor/opening.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"
#include "web/levels/session.h"
#include "web/play/game.h"

static ViewEditor *editor;
static ViewGame *playtest;

bool web_editor_open(const char *level)
{
    ViewDocument *document = view_open_named_to_edit(web_select(), level);
    if (document)
        editor = view_editor_new(document, web_listener("editor"));
    return document != NULL;
}

void web_editor_close(void)
{
    view_editor_set_shown(editor, false);
    g_clear_pointer(&editor, view_editor_free);
}

ViewEditor *web_editor(void)
{
    return editor;
}

json_t *web_editor_level(void)
{
    const ViewDocument *document = view_editor_document(editor);
    json_t *level = json_object();
    json_object_set_new(level, "uuid", web_uuid(tsr_level_uuid(view_editor_level(editor))));
    json_object_set_new(level, "keptUnder", web_uuid(view_document_kept_under(document)));
    json_object_set_new(level, "title", web_taken_text(view_editor_title(editor)));
    json_object_set_new(level, "subtitle", web_taken_text(view_editor_subtitle(editor)));
    json_object_set_new(level, "backLabel", web_text(view_editor_back_label(editor)));
    json_object_set_new(level, "isModified", json_boolean(view_document_is_modified(document)));
    json_object_set_new(level, "isPlaytesting", json_boolean(view_editor_is_playtesting(editor)));
    return level;
}

json_t *web_editor_verdict(void)
{
    const ViewSolvability *solvability = view_editor_solvability(editor);
    return json_pack("{s:i, s:o, s:o}", "state", view_solvability_state(solvability), "text",
                     web_text(view_solvability_text(solvability)), "remark",
                     web_text(view_solvability_remark(solvability)));
}

json_t *web_editor_offer(int action)
{
    return json_pack("{s:b, s:o, s:o}", "isOffered", view_editor_offers(editor, action), "label",
                     web_text(view_editor_action_label(action)), "tip",
                     web_taken_text(view_editor_action_tip(editor, action)));
}

void web_editor_set_shown(bool shown)
{
    view_editor_set_shown(editor, shown);
}

bool web_editor_tick(double now)
{
    return view_editor_tick(editor, now);
}

void web_editor_keep_draft(void)
{
    view_editor_keep_draft(editor);
}

const char *web_editor_hint(void)
{
    return view_editor_hint(editor);
}

bool web_editor_can(int action)
{
    return view_editor_can(editor, action);
}

void web_editor_do(int action)
{
    view_editor_do(editor, action);
}

bool web_editor_may_leave(void)
{
    return view_editor_may_leave(editor);
}

void web_editor_end_playtest(void)
{
    view_editor_end_playtest(editor);
}

static void record_win(ViewGame *game)
{
    view_editor_record_win(editor, game);
}

void web_editor_open_game(void)
{
    playtest = web_game_open(view_editor_level(editor), NULL, record_win);
}

void web_editor_start_game(void)
{
    view_editor_start_game(editor, playtest);
}
