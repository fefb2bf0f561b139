#include "spinner/sealed/steps.h"

#include "platform/accessibility.h"
#include "spinner/sealed/rows.h"
#include "spinner/sealed/sign.h"

struct _AppSealedSteps {
    AdwBin parent;
    GtkWidget *column;
    GtkLabel *heading, *body, *fault, *caveat;

    GtkWidget *setup;
    GtkLabel *entries;
    GtkSpinButton *count;
    GtkCheckButton *once;

    GtkWidget *seal;
    AppSealedSign *sign;
    GtkLabel *rules;

    GtkWidget *asking;
    GtkTextView *numbers;

    GtkWidget *seal_button, *next_button;
    GtkWidget *receipts, *check_button;
    AppSealedRows *earlier;
};

G_DEFINE_FINAL_TYPE(AppSealedSteps, app_sealed_steps, ADW_TYPE_BIN)

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

static void clear_fault(AppSealedSteps *self)
{
    show_text(self->fault, "");
}

static void show_setup(AppSealedSteps *self, const ViewSealedPage *page)
{
    gtk_label_set_text(self->entries, page->rules);
    gtk_spin_button_set_range(self->count, 1, (double)MAX(page->most_winners, 1));
    gtk_widget_set_visible(GTK_WIDGET(self->once), page->offers_once);
}

/* Numbers that were typed for one seal were not called after the next. */
static void show_seal(AppSealedSteps *self, const char *seal)
{
    if (g_str_equal(seal, app_sealed_sign_text(self->sign)))
        return;
    app_sealed_sign_show(self->sign, seal);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->numbers), "", 0);
}

void app_sealed_steps_show(AppSealedSteps *self, const ViewSealedPage *page)
{
    bool is_setup = page->step == VIEW_SEALED_SETUP;
    bool can_seal = is_setup && page->most_winners > 0;
    bool fails = page->step == VIEW_SEALED_FAILS;
    clear_fault(self);
    show_text(self->heading, page->heading);
    show_text(self->body, page->body);
    show_text(self->caveat, page->caveat);
    gtk_widget_set_css_classes(GTK_WIDGET(self->heading),
                               (const char *[]){"title-1", fails ? "error" : NULL, NULL});
    if (is_setup)
        show_setup(self, page);
    show_seal(self, page->seal);
    gtk_label_set_text(self->rules, page->rules);
    app_sealed_rows_finish(
        self->earlier, is_setup ? view_sealed_each_earlier(app_sealed_rows_add, self->earlier) : 0);

    gtk_widget_set_valign(self->column,
                          page->step == VIEW_SEALED_SEAL ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    gtk_widget_set_visible(self->setup, can_seal);
    gtk_widget_set_visible(self->seal_button, can_seal);
    gtk_widget_set_visible(self->seal, page->step == VIEW_SEALED_SEAL);
    gtk_widget_set_visible(self->asking, page->step == VIEW_SEALED_NUMBERS);
    gtk_widget_set_visible(self->receipts, is_setup || fails);
}

void app_sealed_steps_focus(AppSealedSteps *self, const ViewSealedPage *page)
{
    if (page->step == VIEW_SEALED_SEAL)
        gtk_widget_grab_focus(self->next_button);
    else if (page->step == VIEW_SEALED_NUMBERS)
        gtk_widget_grab_focus(GTK_WIDGET(self->numbers));
    else
        gtk_widget_grab_focus(page->most_winners > 0 ? GTK_WIDGET(self->count)
                                                     : self->check_button);
}

static char *draw(AppSealedSteps *self, ViewSealed *session)
{
    g_autofree char *numbers = NULL;
    g_object_get(gtk_text_view_get_buffer(self->numbers), "text", &numbers, NULL);
    char *refusal = view_sealed_draw(session, numbers);
    if (!refusal)
        view_sealed_spin(session);
    return refusal;
}

void app_sealed_steps_go_on(AppSealedSteps *self, ViewSealed *session)
{
    ViewSealedStep step = view_sealed_page(session)->step;
    g_autofree char *refusal = NULL;
    if (step == VIEW_SEALED_SETUP)
        refusal = view_sealed_seal(session, gtk_editable_get_text(GTK_EDITABLE(self->count)),
                                   gtk_check_button_get_active(self->once));
    else if (step == VIEW_SEALED_SEAL)
        view_sealed_ask_numbers(session);
    else if (step == VIEW_SEALED_NUMBERS)
        refusal = draw(self, session);
    if (!refusal || view_sealed_page(session)->step != step)
        return;
    show_text(self->fault, refusal);
    app_sealed_steps_focus(self, view_sealed_page(session));
    app_announce(GTK_WIDGET(self), refusal);
}

static void app_sealed_steps_class_init(AppSealedStepsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(app_sealed_rows_get_type());
    g_type_ensure(app_sealed_sign_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/sealed/steps.ui");
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, column);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, heading);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, body);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, fault);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, caveat);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, setup);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, entries);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, count);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, once);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, seal);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, sign);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, rules);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, asking);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, numbers);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, seal_button);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, next_button);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, receipts);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, check_button);
    gtk_widget_class_bind_template_child(widget, AppSealedSteps, earlier);
    gtk_widget_class_bind_template_callback(widget, clear_fault);
}

static void app_sealed_steps_init(AppSealedSteps *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
