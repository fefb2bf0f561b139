#include "spinner/questions.h"

#include "platform/accessibility.h"
#include "view/spinner/wording.h"
#include "widgets/dialogs.h"

static ViewSpinner *session_of(GtkWidget *screen)
{
    return app_wheel_screen_session(APP_WHEEL_SCREEN(screen));
}

static void answer_round(GtkWidget *screen, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "round"))
        view_spinner_put_all_back(session_of(screen));
}

void app_ask_new_round(AppWheelScreen *screen)
{
    app_ask(GTK_WIDGET(screen), view_spinner_round_question(app_wheel_screen_session(screen)), NULL,
            answer_round);
}

/* A question with one field. */
typedef struct {
    ViewQuestion (*question)(void);
    const char *field_name;
    char *(*take)(ViewSpinner *session, const char *text);
} Form;

static void ask(GtkWidget *screen, const Form *form, const char *text, const char *refusal);

/* A dialog can't outlast its answer, so a refusal brings another with the same text. */
static void answer_form(GtkWidget *screen, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, view_cancel().id))
        return;
    const Form *form = g_object_get_data(G_OBJECT(dialog), "form");
    g_autofree char *refusal = form->take(session_of(screen), app_answer_text(dialog));
    if (refusal)
        ask(screen, form, app_answer_text(dialog), refusal);
}

static void ask(GtkWidget *screen, const Form *form, const char *text, const char *refusal)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "text", text, "placeholder-text",
                                    form->field_name, "activates-default", TRUE, NULL);
    app_name_control(field, form->field_name);
    ViewQuestion question = form->question();
    if (refusal) {
        question.body = refusal;
        gtk_widget_add_css_class(field, "error");
    }
    AdwMessageDialog *dialog = app_ask(screen, question, field, answer_form);
    g_object_set_data(G_OBJECT(dialog), "form", (gpointer)form);
}

void app_ask_several_winners(AppWheelScreen *screen)
{
    static const Form form = {view_several_question, VIEW_SEVERAL_FIELD, view_spinner_draw_several};
    ask(GTK_WIDGET(screen), &form, VIEW_SEVERAL_TEXT, NULL);
}

void app_ask_range(AppWheelScreen *screen)
{
    static const Form form = {view_range_question, VIEW_RANGE_FIELD, view_spinner_open_range};
    ask(GTK_WIDGET(screen), &form, VIEW_RANGE_TEXT, NULL);
}
