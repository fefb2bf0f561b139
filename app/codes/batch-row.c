#include "codes/batch-row.h"

#include "platform/accessibility.h"

struct _AppBatchRow {
    GtkListBoxRow parent;
    GtkLabel *title;
    GtkLabel *counts;
    GtkLabel *origin;
    GtkLabel *state;
    GtkMenuButton *button;
    char *label;
    bool can_print, can_cancel;
};

G_DEFINE_FINAL_TYPE(AppBatchRow, app_batch_row, GTK_TYPE_LIST_BOX_ROW)

static const char *style_of(TsrCodeStatus status)
{
    if (status == TSR_CODE_STATUS_ISSUED)
        return NULL;
    return status == TSR_CODE_STATUS_CANCELLED ? "error" : "codes-expired";
}

void app_batch_row_show(AppBatchRow *self, const ViewBatchRow *batch)
{
    bool is_live = batch->status == TSR_CODE_STATUS_ISSUED;
    g_free(self->label);
    self->label = g_strdup(batch->label);
    self->can_print = batch->can_print;
    self->can_cancel = batch->can_cancel;
    gtk_label_set_text(self->title, batch->title);
    gtk_label_set_text(self->counts, batch->counts);
    gtk_label_set_text(self->origin, batch->origin);
    gtk_label_set_text(self->state, batch->state);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->state),
        (const char *[]){is_live ? "caption" : "caption-heading", style_of(batch->status), NULL});
    app_name_control(GTK_WIDGET(self), batch->spoken);
    app_name_control(GTK_WIDGET(self->button), batch->menu_name);
}

static void add_item(AppBatchRow *self, GMenu *menu, const char *name, const char *action)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(name, NULL);
    g_menu_item_set_action_and_target(item, action, "s", self->label);
    g_menu_append_item(menu, item);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    AppBatchRow *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) danger = g_menu_new();
    add_item(self, menu, "_Show Codes", "batches.show");
#ifdef WITH_CARDS
    if (self->can_print)
        add_item(self, menu, "Save _Cards…", "batches.cards");
#endif
    add_item(self, menu, "Save _Report…", "batches.report");
    if (self->can_cancel)
        add_item(self, danger, "Cancel _Batch…", "batches.cancel");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(danger));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void finalize(GObject *object)
{
    g_free(APP_BATCH_ROW(object)->label);
    G_OBJECT_CLASS(app_batch_row_parent_class)->finalize(object);
}

static void app_batch_row_class_init(AppBatchRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/batch-row.ui");
    gtk_widget_class_bind_template_child(widget, AppBatchRow, title);
    gtk_widget_class_bind_template_child(widget, AppBatchRow, counts);
    gtk_widget_class_bind_template_child(widget, AppBatchRow, origin);
    gtk_widget_class_bind_template_child(widget, AppBatchRow, state);
    gtk_widget_class_bind_template_child(widget, AppBatchRow, button);
}

static void app_batch_row_init(AppBatchRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, fill_menu, self, NULL);
}
