#include "spinner/questions.h"

#include "platform/accessibility.h"
#include "view/spinner/wording.h"
#include "widgets/dialogs.h"

static ViewSpinner *session_of(AdwMessageDialog *dialog)
{
    return g_object_get_data(G_OBJECT(dialog), "session");
}

static void answer_round(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "round"))
        view_spinner_put_all_back(session_of(dialog));
}

void app_ask_new_round(GtkWidget *owner, ViewSpinner *session)
{
    AdwMessageDialog *dialog =
        app_ask(owner, view_spinner_round_question(session), NULL, answer_round);
    g_object_set_data(G_OBJECT(dialog), "session", session);
}

/* A question with one field. */
typedef struct {
    ViewQuestion (*question)(void);
    const char *field_name;
    char *(*take)(ViewSpinner *session, const char *text);
} Form;

static void ask(GtkWidget *owner, ViewSpinner *session, const Form *form, const char *text,
                const char *refusal);

/* A dialog can't outlast its answer, so a refusal brings another with the same text. */
static void answer_form(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, view_cancel().id))
        return;
    const Form *form = g_object_get_data(G_OBJECT(dialog), "form");
    g_autofree char *refusal = form->take(session_of(dialog), app_answer_text(dialog));
    if (refusal)
        ask(owner, session_of(dialog), form, app_answer_text(dialog), refusal);
}

static void ask(GtkWidget *owner, ViewSpinner *session, const Form *form, const char *text,
                const char *refusal)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "text", text, "placeholder-text",
                                    form->field_name, "activates-default", TRUE, NULL);
    app_name_control(field, form->field_name);
    ViewQuestion question = form->question();
    if (refusal) {
        question.body = refusal;
        gtk_widget_add_css_class(field, "error");
    }
    AdwMessageDialog *dialog = app_ask(owner, question, field, answer_form);
    g_object_set_data(G_OBJECT(dialog), "form", (gpointer)form);
    g_object_set_data(G_OBJECT(dialog), "session", session);
}

void app_ask_several_winners(GtkWidget *owner, ViewSpinner *session)
{
    static const Form form = {view_several_question, VIEW_SEVERAL_FIELD, view_spinner_draw_several};
    ask(owner, session, &form, VIEW_SEVERAL_TEXT, NULL);
}

void app_ask_range(GtkWidget *owner, ViewSpinner *session)
{
    static const Form form = {view_range_question, VIEW_RANGE_FIELD, view_spinner_open_range};
    ask(owner, session, &form, VIEW_RANGE_TEXT, NULL);
}
