#include "codes/report-dialog.h"

#include "codes/destination.h"
#include "view/codes/series/batch-wording.h"
#include "view/codes/series/report-document.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

G_DECLARE_FINAL_TYPE(AppReportForm, app_report_form, APP, REPORT_FORM, GtkBox)

struct _AppReportForm {
    GtkBox parent;
    GtkCheckButton *redeemed;
    GtkCheckButton *undone;
    char *batch;
    TsrCodeReport which;
};

G_DEFINE_FINAL_TYPE(AppReportForm, app_report_form, GTK_TYPE_BOX)

/* The bar holds the form, whose dialog is gone by the time that the file is chosen. */
static const char form_key[] = "report-form";

static void save(GtkWidget *bar, GFile *file)
{
    const AppReportForm *self = g_object_get_data(G_OBJECT(bar), form_key);
    view_series_saving_start(
        app_saving_bar_session(APP_SAVING_BAR(bar)),
        view_report_document(self->batch, self->which, app_file_destination(file)));
}

static TsrCodeReport choice_of(AppReportForm *self)
{
    if (gtk_check_button_get_active(self->redeemed))
        return TSR_CODE_REPORT_REDEEMED;
    return gtk_check_button_get_active(self->undone) ? TSR_CODE_REPORT_UNDONE : TSR_CODE_REPORT_ALL;
}

static void choose_file(GtkWidget *bar, const char *answer, AdwMessageDialog *dialog)
{
    if (!g_str_equal(answer, "save"))
        return;
    AppReportForm *self = APP_REPORT_FORM(adw_message_dialog_get_extra_child(dialog));
    self->which = choice_of(self);
    g_object_set_data_full(G_OBJECT(bar), form_key, g_object_ref(self), g_object_unref);
    g_autofree char *name = view_series_saving_file_name(
        app_saving_bar_session(APP_SAVING_BAR(bar)), self->batch, view_report_ending(self->which));
    app_choose_destination(bar, "Save the Report", name, save);
}

void app_ask_for_report(AppSavingBar *bar, const char *batch)
{
    AppReportForm *self = g_object_new(app_report_form_get_type(), NULL);
    self->batch = g_strdup(batch);
    g_autofree char *subject = view_series_saving_subject(app_saving_bar_session(bar), batch);
    app_ask(GTK_WIDGET(bar), view_report_question(subject), GTK_WIDGET(self), choose_file);
}

static void finalize(GObject *object)
{
    g_free(APP_REPORT_FORM(object)->batch);
    G_OBJECT_CLASS(app_report_form_parent_class)->finalize(object);
}

static void app_report_form_class_init(AppReportFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/codes/report-dialog.ui");
    gtk_widget_class_bind_template_child(widget, AppReportForm, redeemed);
    gtk_widget_class_bind_template_child(widget, AppReportForm, undone);
}

static void app_report_form_init(AppReportForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
