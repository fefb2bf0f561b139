#include "levels/pack/page-picker.h"

#include "platform/accessibility.h"
#include "widgets/long-list.h"

struct _AppPagePicker {
    GtkBox parent;
    GtkEditable *field;
    GtkCheckButton *all;
    GtkListView *list;
    GtkLabel *summary;
    ViewPackChoice *choice;
    bool showing; /* the controls are being set, and not by the user */
};

G_DEFINE_FINAL_TYPE(AppPagePicker, app_page_picker, GTK_TYPE_BOX)

const ViewPackChoice *app_page_picker_choice(AppPagePicker *self)
{
    return self->choice;
}

static void show_ticks(AppPagePicker *self)
{
    g_autofree char *summary = view_pack_choice_summary(self->choice);
    gtk_label_set_text(self->summary, summary);
    self->showing = true;
    gtk_check_button_set_active(self->all, view_pack_choice_has_all(self->choice));
    self->showing = false;
    g_signal_emit_by_name(self, "changed");
}

static void show_all(AppPagePicker *self)
{
    g_autofree char *text = view_pack_choice_text(self->choice);
    self->showing = true;
    gtk_editable_set_text(self->field, text);
    show_ticks(self);
}

static void take_text(AppPagePicker *self)
{
    if (self->showing)
        return;
    view_pack_choice_type(self->choice, gtk_editable_get_text(self->field));
    show_ticks(self);
}

static void tick_all(AppPagePicker *self)
{
    if (self->showing)
        return;
    view_pack_choice_tick_all(self->choice, gtk_check_button_get_active(self->all));
    show_all(self);
}

static void tick_row(GtkCheckButton *tick, GtkListItem *item)
{
    AppPagePicker *self = g_object_get_data(G_OBJECT(item), "picker");
    guint row = gtk_list_item_get_position(item);
    if (gtk_check_button_get_active(tick) == view_pack_choice_has(self->choice, row))
        return;
    view_pack_choice_tick(self->choice, row, gtk_check_button_get_active(tick));
    show_all(self);
}

static void show_row_tick(AppPagePicker *self, GtkListItem *item)
{
    guint row = gtk_list_item_get_position(item);
    if (row != GTK_INVALID_LIST_POSITION)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(gtk_list_item_get_child(item)),
                                    view_pack_choice_has(self->choice, row));
}

static GtkWidget *add_label(GtkWidget *line)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    gtk_box_append(GTK_BOX(line), label);
    return label;
}

static void set_up_row(AppPagePicker *self, GtkListItem *item)
{
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    gtk_widget_add_css_class(add_label(line), "level-number");
    g_object_set(add_label(line), "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(add_label(line), "dim-label");
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", line, NULL);
    gtk_list_item_set_child(item, tick);
    gtk_list_item_set_activatable(item, FALSE);
    g_object_set_data(G_OBJECT(item), "picker", self);
    g_signal_connect_object(tick, "toggled", G_CALLBACK(tick_row), item, 0);
    g_signal_connect_object(self, "changed", G_CALLBACK(show_row_tick), item, 0);
}

static void show_row(AppPagePicker *self, GtkListItem *item)
{
    const ViewPackRow *row = view_pack_choice_row(self->choice, gtk_list_item_get_position(item));
    g_autofree char *number = g_strdup_printf("%zu", row->page);
    const char *texts[] = {number, row->title, row->levels};
    GtkWidget *tick = gtk_list_item_get_child(item);
    GtkWidget *label =
        gtk_widget_get_first_child(gtk_check_button_get_child(GTK_CHECK_BUTTON(tick)));
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++, label = gtk_widget_get_next_sibling(label))
        gtk_label_set_text(GTK_LABEL(label), texts[i]);
    app_name_control(tick, row->spoken);
    show_row_tick(self, item);
}

/* The rows go by their positions, so the model only says how many there are. */
static void fill_list(AppPagePicker *self)
{
    GtkStringList *rows = gtk_string_list_new(NULL);
    for (size_t i = 0; i < view_pack_choice_row_count(self->choice); i++)
        gtk_string_list_append(rows, "");
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(rows));
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(show_row), self);
    g_object_set(self->list, "factory", factory, "model", model, NULL);
}

GtkWidget *app_page_picker_new(ViewPackChoice *choice)
{
    AppPagePicker *self = g_object_new(APP_TYPE_PAGE_PICKER, NULL);
    self->choice = choice;
    fill_list(self);
    show_all(self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    view_pack_choice_free(APP_PAGE_PICKER(object)->choice);
    G_OBJECT_CLASS(app_page_picker_parent_class)->finalize(object);
}

static void app_page_picker_class_init(AppPagePickerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/pack/page-picker.ui");
    gtk_widget_class_bind_template_child(widget, AppPagePicker, field);
    gtk_widget_class_bind_template_child(widget, AppPagePicker, all);
    gtk_widget_class_bind_template_child(widget, AppPagePicker, list);
    gtk_widget_class_bind_template_child(widget, AppPagePicker, summary);
    gtk_widget_class_bind_template_callback(widget, app_tab_past_list);
    g_signal_new("changed", APP_TYPE_PAGE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void app_page_picker_init(AppPagePicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->field, "changed", G_CALLBACK(take_text), self);
    g_signal_connect_swapped(self->all, "toggled", G_CALLBACK(tick_all), self);
}
