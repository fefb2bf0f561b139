#include "spinner/sealed/outcome.h"

#include "platform/accessibility.h"
#include "spinner/sealed/rows.h"
#include "spinner/stage/stage.h"
#include "view/sound/sound.h"

struct _AppSealedOutcome {
    AdwBin parent;
    GtkOrientable *halves;
    GtkWidget *top;
    GtkLabel *heading, *body;
    AppSpinStage *stage;
    GtkWidget *controls, *show_all_button, *start_over_button;
    GtkButton *main_button;

    GtkWidget *side, *facts;
    GtkViewport *side_view;
    AdwBin *below;
    GtkLabel *rules, *numbers, *seal, *comparison, *caveat;
    GtkEditable *typed_seal, *search;
    GtkWidget *listing;
    AppSealedRows *winners, *entries;

    ViewSealed *session;
    char *listed; /* what the entries on show are of */
};

G_DEFINE_FINAL_TYPE(AppSealedOutcome, app_sealed_outcome, ADW_TYPE_BIN)

static bool tick(void *session, double now)
{
    return view_sealed_tick(session, now);
}

/* The main button changes its job and stays, since the winner is announced through it. */
static bool offers_saving(const ViewSealedPage *page)
{
    return page->step == VIEW_SEALED_WINNERS && page->has_receipt;
}

static void show_controls(AppSealedOutcome *self, const ViewSealedPage *page)
{
    gtk_button_set_label(self->main_button,
                         offers_saving(page) ? "Save Receipt" : page->spin_label);
    gtk_widget_set_visible(self->show_all_button, page->can_show_all);
    gtk_widget_set_visible(self->start_over_button, offers_saving(page));
    gtk_widget_set_visible(self->controls, page->match != VIEW_SEAL_DIFFERS);
    gtk_widget_set_visible(GTK_WIDGET(self->stage), page->match != VIEW_SEAL_DIFFERS);
}

static void show_verdict(AppSealedOutcome *self, const ViewSealedPage *page)
{
    const char *tone = page->match == VIEW_SEAL_DIFFERS ? "error" : "success";
    gtk_label_set_text(self->heading, page->heading);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->heading),
        (const char *[]){"title-1", page->step == VIEW_SEALED_HOLDS ? tone : NULL, NULL});
    gtk_label_set_text(self->body, page->body);
    if (*page->comparison && !g_str_equal(page->comparison, gtk_label_get_text(self->comparison)))
        app_announce(GTK_WIDGET(self), page->comparison);
    gtk_label_set_text(self->comparison, page->comparison);
    gtk_widget_set_visible(GTK_WIDGET(self->comparison), *page->comparison != '\0');
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->comparison),
        (const char *[]){page->match == VIEW_SEAL_UNCOMPARED ? NULL : tone, NULL});
}

/* A long list is slow to go through, so that is done only when the result could differ. */
static void show_entries(AppSealedOutcome *self)
{
    const ViewSealedPage *page = view_sealed_page(self->session);
    const char *search = gtk_editable_get_text(self->search);
    bool is_listed = page->step == VIEW_SEALED_HOLDS && page->has_receipt;
    g_autofree char *subject =
        is_listed ? g_strjoin("\n", page->seal, page->numbers, search, NULL) : NULL;
    gtk_widget_set_visible(self->listing, is_listed);
    if (!is_listed || g_strcmp0(subject, self->listed) == 0)
        return;
    g_free(self->listed);
    self->listed = g_steal_pointer(&subject);
    app_sealed_rows_finish(
        self->entries,
        view_sealed_each_entry(self->session, search, app_sealed_rows_add, self->entries));
}

static void compare(AppSealedOutcome *self)
{
    view_sealed_compare(self->session, gtk_editable_get_text(self->typed_seal));
}

static void show_facts(AppSealedOutcome *self, const ViewSealedPage *page)
{
    gtk_label_set_text(self->rules, page->rules);
    gtk_label_set_text(self->numbers, page->numbers);
    gtk_label_set_text(self->seal, page->seal);
    gtk_label_set_text(self->caveat, page->caveat);
    gtk_widget_set_visible(GTK_WIDGET(self->caveat), *page->caveat != '\0');
    gtk_widget_set_visible(GTK_WIDGET(self->typed_seal), page->step == VIEW_SEALED_HOLDS);
    app_sealed_rows_finish(
        self->winners, view_sealed_each_winner(self->session, app_sealed_rows_add, self->winners));
    show_entries(self);
}

void app_sealed_outcome_attach(AppSealedOutcome *self, ViewSealed *session)
{
    self->session = session;
}

void app_sealed_outcome_show(AppSealedOutcome *self, unsigned what)
{
    app_spin_stage_show(self->stage, what);
    if (!(what & VIEW_SPINNER_RAFFLE))
        return;
    const ViewSealedPage *page = view_sealed_page(self->session);
    show_verdict(self, page);
    show_controls(self, page);
    show_facts(self, page);
}

void app_sealed_outcome_clear_fields(AppSealedOutcome *self)
{
    gtk_editable_set_text(self->typed_seal, "");
    gtk_editable_set_text(self->search, "");
}

/* Beside the stage they scroll alone, and below it they scroll with it. */
static void move_facts(AppSealedOutcome *self, bool is_below)
{
    g_autoptr(GtkWidget) facts = g_object_ref(self->facts);
    gtk_viewport_set_child(self->side_view, NULL);
    adw_bin_set_child(self->below, is_below ? facts : NULL);
    gtk_viewport_set_child(self->side_view, is_below ? NULL : facts);
}

void app_sealed_outcome_fit(AppSealedOutcome *self, bool is_narrow, bool is_show)
{
    gtk_orientable_set_orientation(self->halves, is_narrow ? GTK_ORIENTATION_VERTICAL
                                                           : GTK_ORIENTATION_HORIZONTAL);
    if (is_narrow != (adw_bin_get_child(self->below) != NULL))
        move_facts(self, is_narrow);
    gtk_widget_set_visible(self->top, !is_show);
    gtk_widget_set_visible(self->side, !is_show && !is_narrow);
    gtk_widget_set_visible(GTK_WIDGET(self->below), !is_show && is_narrow);
    app_spin_stage_set_show(self->stage, is_show);
}

void app_sealed_outcome_focus(AppSealedOutcome *self)
{
    gtk_widget_grab_focus(gtk_widget_get_visible(self->controls) ? GTK_WIDGET(self->main_button)
                                                                 : GTK_WIDGET(self->typed_seal));
}

void app_sealed_outcome_focus_search(AppSealedOutcome *self)
{
    if (gtk_widget_is_visible(GTK_WIDGET(self->search)))
        gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void spin(AppSealedOutcome *self)
{
    view_sealed_spin(self->session);
}

void app_sealed_outcome_go_on(AppSealedOutcome *self)
{
    if (offers_saving(view_sealed_page(self->session)))
        gtk_widget_activate_action(GTK_WIDGET(self), "sealed.save", NULL);
    else
        spin(self);
}

/* Out of sight a spin waits, so that no winner lands unseen. */
static void map(GtkWidget *widget)
{
    AppSealedOutcome *self = APP_SEALED_OUTCOME(widget);
    GTK_WIDGET_CLASS(app_sealed_outcome_parent_class)->map(widget);
    app_spin_stage_attach(self->stage, view_sealed_stage(self->session), tick, self->session);
}

static void unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(app_sealed_outcome_parent_class)->unmap(widget);
    app_spin_stage_attach(APP_SEALED_OUTCOME(widget)->stage, NULL, NULL, NULL);
    view_sound_stop();
}

static void finalize(GObject *object)
{
    g_free(APP_SEALED_OUTCOME(object)->listed);
    G_OBJECT_CLASS(app_sealed_outcome_parent_class)->finalize(object);
}

static void app_sealed_outcome_class_init(AppSealedOutcomeClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->map = map;
    widget->unmap = unmap;
    g_type_ensure(app_sealed_rows_get_type());
    g_type_ensure(app_spin_stage_get_type());
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/spinner/sealed/outcome.ui");
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, halves);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, top);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, heading);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, body);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, stage);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, controls);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, show_all_button);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, start_over_button);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, main_button);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, side);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, facts);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, side_view);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, below);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, rules);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, numbers);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, seal);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, comparison);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, caveat);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, typed_seal);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, search);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, listing);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, winners);
    gtk_widget_class_bind_template_child(widget, AppSealedOutcome, entries);
    gtk_widget_class_bind_template_callback(widget, compare);
    gtk_widget_class_bind_template_callback(widget, show_entries);
    gtk_widget_class_bind_template_callback(widget, spin);
}

static void app_sealed_outcome_init(AppSealedOutcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
