#include "levels/select/notices.h"

#include "widgets/dialogs.h"

struct _AppNotices {
    GtkBox parent;
    GtkWidget *problem_bar;
    GtkLabel *problem;
    GtkWidget *draft_bar;
    GtkLabel *draft;
    ViewSelect *select;
    TsrUuid offered;
    TsrUuid doomed; /* the draft that the user is being asked about */
};

G_DEFINE_FINAL_TYPE(AppNotices, app_notices, GTK_TYPE_BOX)

static void show_notice(GtkWidget *bar, GtkLabel *label, const char *notice)
{
    gtk_widget_set_visible(bar, notice != NULL);
    if (notice)
        gtk_label_set_text(label, notice);
}

void app_notices_show_order(AppNotices *self, const ViewSelect *select)
{
    g_autofree char *notice = view_order_notice(select);
    show_notice(self->problem_bar, self->problem, notice);
}

void app_notices_show_drafts(AppNotices *self, ViewSelect *select)
{
    self->select = select;
    g_autofree char *notice = view_draft_notice(select, &self->offered);
    show_notice(self->draft_bar, self->draft, notice);
}

static void recover(GtkWidget *widget, const char *action, GVariant *unused)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    gtk_widget_activate_action(widget, "levels.edit", "s",
                               tsr_uuid_format(&APP_NOTICES(widget)->offered, uuid));
}

static void finish_discard(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    AppNotices *self = APP_NOTICES(widget);
    if (g_str_equal(answer, "discard"))
        view_discard_draft(self->select, &self->doomed);
}

static void discard(GtkWidget *widget, const char *action, GVariant *unused)
{
    APP_NOTICES(widget)->doomed = APP_NOTICES(widget)->offered;
    app_ask(widget, view_discard_draft_question(), NULL, finish_discard);
}

static void app_notices_class_init(AppNoticesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/select/notices.ui");
    gtk_widget_class_bind_template_child(widget, AppNotices, problem_bar);
    gtk_widget_class_bind_template_child(widget, AppNotices, problem);
    gtk_widget_class_bind_template_child(widget, AppNotices, draft_bar);
    gtk_widget_class_bind_template_child(widget, AppNotices, draft);
    gtk_widget_class_install_action(widget, "draft.recover", NULL, recover);
    gtk_widget_class_install_action(widget, "draft.discard", NULL, discard);
}

static void app_notices_init(AppNotices *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
