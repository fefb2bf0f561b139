#include "web/editor/saving.h"

#include "view/play/shared-level.h"
#include "web/bridge/json.h"
#include "web/editor/session.h"
#include "web/levels/session.h"

static ViewSaving *saving(void)
{
    return view_editor_saving(web_editor());
}

json_t *web_editor_asking(void)
{
    const ViewQuestion *question = view_saving_question(saving());
    json_t *details = NULL;
    if (g_str_equal(question->choices[1].id, VIEW_SAVING_ACCEPT))
        details =
            json_pack("{s:o, s:o}", "name", web_taken_text(view_saving_offered_name(saving())),
                      "creators", web_taken_text(view_saving_offered_creators(saving())));
    return json_pack("{s:o, s:o?}", "question", web_question(question), "details", details);
}

void web_editor_answer(const char *id)
{
    view_saving_answer(saving(), id);
}

bool web_editor_accepts_name(const char *name)
{
    return view_saving_accepts_name(name);
}

void web_editor_answer_details(const char *name, const char *creators)
{
    view_saving_answer_details(saving(), name, creators);
}

void web_editor_take_back_save(const char *cause)
{
    view_saving_take_back(saving(), cause);
}

char *web_editor_export(void)
{
    g_autofree char *name = view_saving_file_name(saving());
    view_saving_export_to(saving(), name);
    return g_file_test(name, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&name) : NULL;
}

char *web_editor_link(void)
{
    return view_link_to_level(view_editor_level(web_editor()), view_select_listener(web_select()));
}
