#include "codes/shape-form.h"

#include "codes/file-row.h"
#include "view/host.h"
#include "widgets/encodings.h"
#include "widgets/files.h"
#include "widgets/listener.h"

static const struct {
    const char *id;
    TsrShapeFlags flag;
} switches[] = {
    {"check_char", TSR_SHAPE_CHECK_CHAR},
    {"ignore_case", TSR_SHAPE_IGNORE_CASE},
    {"block_default", TSR_SHAPE_BLOCK_DEFAULT},
    {"spreadsheet_safe", TSR_SHAPE_SPREADSHEET_SAFE},
};

struct _AppShapeForm {
    AdwBin parent;
    GtkTextBuffer *elements;
    GtkTextTag *unbroken;
    GMenu *presets;
    GtkWidget *slots_row;
    GtkSpinButton *slots;
    AdwExpanderRow *more;
    GtkEditable *pattern;
    GtkEditable *separator;
    GtkSwitch *switches[G_N_ELEMENTS(switches)];
    AppFileRow *blocked;
    AppFileRow *excluded;
    AdwComboRow *encoding;
    GtkEditable *sheet;
    GtkLabel *space;
    GtkLabel *remark;
    ViewShapeForm *session;
    bool filling; /* the elements are being changed, and not by the user */
};

G_DEFINE_FINAL_TYPE(AppShapeForm, app_shape_form, ADW_TYPE_BIN)

ViewShapeForm *app_shape_form_session(AppShapeForm *self)
{
    return self->session;
}

static void take_change(AppShapeForm *self)
{
    if (self->filling)
        return;
    g_autofree char *elements = NULL;
    g_object_get(self->elements, "text", &elements, NULL);
    ViewShapeFields fields = {
        .elements = elements,
        /* The button's value waits for Enter, and its text does not. */
        .slots = g_ascii_strtoull(gtk_editable_get_text(GTK_EDITABLE(self->slots)), NULL, 10),
        .pattern = gtk_editable_get_text(self->pattern),
        .separator = gtk_editable_get_text(self->separator),
        .blocked_file = app_file_row_path(self->blocked),
        .excluded_file = app_file_row_path(self->excluded),
        .encoding = adw_combo_row_get_selected(self->encoding),
        .sheet = gtk_editable_get_text(self->sheet),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        fields.flags |= gtk_switch_get_active(self->switches[i]) ? switches[i].flag : 0;
    view_shape_form_fill(self->session, fields);
    gtk_widget_set_sensitive(self->slots_row, view_shape_form_uses_slots(self->session));
}

static void show_fields(AppShapeForm *self)
{
    ViewShapeFields fields = view_shape_form_fields(self->session);
    gtk_text_buffer_set_text(self->elements, fields.elements, -1);
    gtk_spin_button_set_value(self->slots, (double)fields.slots);
    gtk_widget_set_sensitive(self->slots_row, view_shape_form_uses_slots(self->session));
    gtk_editable_set_text(self->pattern, fields.pattern);
    gtk_editable_set_text(self->separator, fields.separator);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        gtk_switch_set_active(self->switches[i], (fields.flags & switches[i].flag) != 0);
    app_file_row_set_up(self->blocked, fields.blocked_file, "A file with one word to a line",
                        "txt csv xlsx");
    app_file_row_set_up(self->excluded, fields.excluded_file, "A file of codes already given out",
                        "txt csv json xlsx");
    g_autoptr(GListModel) encodings = app_encodings_new();
    adw_combo_row_set_model(self->encoding, encodings);
    adw_combo_row_set_selected(self->encoding, (guint)fields.encoding);
    gtk_editable_set_text(self->sheet, fields.sheet);
    adw_expander_row_set_expanded(self->more, view_shape_form_has_options(self->session));
}

static void show_space(AppShapeForm *self)
{
    const ViewSpace *space = view_shape_form_space(self->session);
    gtk_label_set_text(self->space, space->figure);
    gtk_label_set_text(self->remark, space->remark);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->space),
        (const char *[]){"figure", "numeric", space->is_long ? "long" : NULL, NULL});
    gtk_widget_set_css_classes(GTK_WIDGET(self->remark),
                               (const char *[]){"caption", space->is_fault ? "error" : NULL, NULL});
}

/* Where a long line wraps, Pango would add a hyphen that looks like one more element. */
static void forbid_hyphens(GtkTextBuffer *buffer, GtkTextTag *unbroken)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_text_buffer_apply_tag(buffer, unbroken, &start, &end);
}

/* Unlike setting the text, this can be undone. */
static void show_elements(AppShapeForm *self)
{
    GtkTextIter start;
    GtkTextIter end;
    self->filling = true;
    gtk_text_buffer_begin_user_action(self->elements);
    gtk_text_buffer_get_bounds(self->elements, &start, &end);
    gtk_text_buffer_delete(self->elements, &start, &end);
    gtk_text_buffer_insert(self->elements, &start, view_shape_form_fields(self->session).elements,
                           -1);
    gtk_text_buffer_end_user_action(self->elements);
    self->filling = false;
}

static void show_change(void *widget, unsigned what)
{
    if (what & VIEW_SHAPE_FORM_ELEMENTS)
        show_elements(widget);
    if (what & VIEW_SHAPE_FORM_SPACE)
        show_space(widget);
}

static void take_sheet(AppShapeForm *self)
{
    view_shape_form_reread(self->session);
}

static void open_chosen(GtkWidget *widget, GFile *file)
{
    view_shape_form_open(APP_SHAPE_FORM(widget)->session, g_file_peek_path(file));
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
    app_choose_file(widget, "Open a List of Elements", "Lists", "txt csv xlsx", open_chosen);
}

static void use_preset(GtkWidget *widget, const char *action, GVariant *name)
{
    view_shape_form_use_preset(APP_SHAPE_FORM(widget)->session, g_variant_get_string(name, NULL));
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(app_shape_form_parent_class)->dispose(object);
    g_clear_pointer(&APP_SHAPE_FORM(object)->session, view_shape_form_free);
}

static void app_shape_form_class_init(AppShapeFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(APP_TYPE_FILE_ROW);
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/shape-form.ui");
    gtk_widget_class_bind_template_child(widget, AppShapeForm, elements);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, unbroken);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, presets);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, slots_row);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, slots);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, more);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, pattern);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, separator);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, blocked);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, excluded);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, encoding);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, sheet);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, space);
    gtk_widget_class_bind_template_child(widget, AppShapeForm, remark);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        gtk_widget_class_bind_template_child_full(
            widget, switches[i].id, FALSE,
            (gssize)(offsetof(AppShapeForm, switches) + i * sizeof(GtkSwitch *)));
    gtk_widget_class_install_action(widget, "shape.preset", "s", use_preset);
    gtk_widget_class_install_action(widget, "shape.open", NULL, choose_file);
}

static void watch(AppShapeForm *self, void *control, const char *signal)
{
    g_signal_connect_object(control, signal, G_CALLBACK(take_change), self, G_CONNECT_SWAPPED);
}

/* Release 1.0.0 kept a file on a network share under the share's URI, which only GIO can follow. */
static void localise_file_setting(const char *key)
{
    g_autofree char *uri = view_setting(VIEW_CODES_SETTINGS, key, NULL);
    g_autoptr(GFile) file = uri ? g_file_new_for_uri(uri) : NULL;
    const char *path = file ? g_file_peek_path(file) : NULL;
    g_autofree char *local = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    if (local)
        view_set_setting(VIEW_CODES_SETTINGS, key, local);
}

static void app_shape_form_init(AppShapeForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (size_t i = 0; tsr_shape_preset_name(i); i++) {
        g_autofree char *action = g_strconcat("shape.preset::", tsr_shape_preset_name(i), NULL);
        g_menu_append(self->presets, tsr_shape_preset_name(i), action);
    }
    gtk_spin_button_set_range(self->slots, 1, TSR_SHAPE_MAX_SLOTS);
    g_signal_connect(self->elements, "changed", G_CALLBACK(forbid_hyphens), self->unbroken);
    localise_file_setting("blocked");
    localise_file_setting("excluded");
    self->session = view_shape_form_new(app_listener(GTK_WIDGET(self), show_change));
    show_fields(self);
    show_space(self);
    watch(self, self->elements, "changed");
    watch(self, self->slots, "changed");
    watch(self, self->pattern, "changed");
    watch(self, self->separator, "changed");
    watch(self, self->blocked, "changed");
    watch(self, self->excluded, "changed");
    watch(self, self->encoding, "notify::selected");
    watch(self, self->sheet, "changed");
    g_signal_connect_object(self->sheet, "activate", G_CALLBACK(take_sheet), self,
                            G_CONNECT_SWAPPED);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        watch(self, self->switches[i], "notify::active");
}
