#include "codes/cards-dialog.h"

#include "print/cards.h"
#include "view/codes/series/batch-wording.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

G_DECLARE_FINAL_TYPE(AppCardsForm, app_cards_form, APP, CARDS_FORM, GtkGrid)

struct _AppCardsForm {
    GtkGrid parent;
    GtkEditable *title;
    GtkEditable *note;
    GtkToggleButton *letter;
    GtkWidget *range_label;
    GtkWidget *range;
    GtkSpinButton *first;
    GtkSpinButton *last;
    char *batch;
    bool is_part;
};

G_DEFINE_FINAL_TYPE(AppCardsForm, app_cards_form, GTK_TYPE_GRID)

/* The bar holds the form, whose dialog is gone by the time that the file is chosen. */
static const char form_key[] = "cards-form";

typedef struct {
    PrintCardOrder order;
    GStringChunk *texts;
} Cards;

static char *write_cards(void *data, TsrSeries *series, ViewJob *job, TsrError *error)
{
    Cards *cards = data;
    cards->order.data = job;
    PrintCardTally tally;
    if (!print_cards(series, &cards->order, &tally, error))
        return NULL;
    g_autofree char *outcome = print_cards_outcome(&tally);
    g_autofree char *left_out = print_cards_left_out(&tally);
    return g_strjoin(". ", outcome, left_out, NULL);
}

static void free_cards(void *data)
{
    g_autofree Cards *cards = data;
    g_string_chunk_free(cards->texts);
}

static uint64_t serial_in(const AppCardsForm *self, GtkSpinButton *field)
{
    gtk_spin_button_update(field);
    return self->is_part ? (uint64_t)gtk_spin_button_get_value(field) : 0;
}

static void save(GtkWidget *bar, GFile *file)
{
    const AppCardsForm *self = g_object_get_data(G_OBJECT(bar), form_key);
    GStringChunk *texts = g_string_chunk_new(0x100);
    PrintCardOrder order = {
        .batch = g_string_chunk_insert(texts, self->batch),
        .path = g_string_chunk_insert(texts, g_file_peek_path(file)),
        .paper = gtk_toggle_button_get_active(self->letter) ? PRINT_PAPER_LETTER : PRINT_PAPER_A4,
        .title = g_string_chunk_insert(texts, gtk_editable_get_text(self->title)),
        .note = g_string_chunk_insert(texts, gtk_editable_get_text(self->note)),
        .first_serial = serial_in(self, self->first),
        .last_serial = serial_in(self, self->last),
        .progress = view_job_report,
    };
    Cards *cards = g_new(Cards, 1);
    *cards = (Cards){order, texts};
    view_series_saving_start(app_saving_bar_session(APP_SAVING_BAR(bar)),
                             (ViewSeriesDocument){"Cards", write_cards, free_cards, cards});
}

static void choose_file(GtkWidget *bar, const char *answer, AdwMessageDialog *dialog)
{
    if (!g_str_equal(answer, "save"))
        return;
    AppCardsForm *self = APP_CARDS_FORM(adw_message_dialog_get_extra_child(dialog));
    g_object_set_data_full(G_OBJECT(bar), form_key, g_object_ref(self), g_object_unref);
    g_autofree char *name = view_series_saving_file_name(
        app_saving_bar_session(APP_SAVING_BAR(bar)), self->batch, ".pdf");
    app_choose_destination(bar, "Save the Cards", name, save);
}

static void offer_part(AppCardsForm *self, const ViewBatchRow *batch)
{
    double first = (double)batch->first_serial;
    gtk_spin_button_set_range(self->first, first, (double)batch->last_serial);
    gtk_spin_button_set_range(self->last, first, (double)batch->last_serial);
    gtk_spin_button_set_value(self->first, first);
    gtk_spin_button_set_value(self->last, first + PRINT_MOST_CARDS - 1);
    gtk_widget_show(self->range_label);
    gtk_widget_show(self->range);
}

/* So that the parts of one batch come out alike. */
static void copy_last_choices(AppCardsForm *self, const AppCardsForm *before)
{
    gtk_editable_set_text(self->title, gtk_editable_get_text(before->title));
    gtk_editable_set_text(self->note, gtk_editable_get_text(before->note));
    gtk_toggle_button_set_active(self->letter, gtk_toggle_button_get_active(before->letter));
}

void app_ask_for_cards(AppSavingBar *bar, const ViewBatchRow *batch)
{
    AppCardsForm *self = g_object_new(app_cards_form_get_type(), NULL);
    const AppCardsForm *before = g_object_get_data(G_OBJECT(bar), form_key);
    self->batch = g_strdup(batch->label);
    self->is_part = batch->count > PRINT_MOST_CARDS;
    if (self->is_part)
        offer_part(self, batch);
    if (before)
        copy_last_choices(self, before);
    else
        gtk_toggle_button_set_active(self->letter, print_usual_paper() == PRINT_PAPER_LETTER);
    g_autofree char *subject = view_series_saving_subject(app_saving_bar_session(bar), self->batch);
    g_autofree char *body = view_cards_proposal(subject, self->is_part ? PRINT_MOST_CARDS : 0);
    app_ask(GTK_WIDGET(bar), view_cards_question(body), GTK_WIDGET(self), choose_file);
}

static void finalize(GObject *object)
{
    g_free(APP_CARDS_FORM(object)->batch);
    G_OBJECT_CLASS(app_cards_form_parent_class)->finalize(object);
}

static void app_cards_form_class_init(AppCardsFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/codes/cards-dialog.ui");
    gtk_widget_class_bind_template_child(widget, AppCardsForm, title);
    gtk_widget_class_bind_template_child(widget, AppCardsForm, note);
    gtk_widget_class_bind_template_child(widget, AppCardsForm, letter);
    gtk_widget_class_bind_template_child(widget, AppCardsForm, range_label);
    gtk_widget_class_bind_template_child(widget, AppCardsForm, range);
    gtk_widget_class_bind_template_child(widget, AppCardsForm, first);
    gtk_widget_class_bind_template_child(widget, AppCardsForm, last);
}

static void app_cards_form_init(AppCardsForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
