#include "codes/shape-form.h"

#include "codes/figures.h"
#include "codes/file-row.h"
#include "codes/work.h"
#include "view/host.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"
#include "widgets/encodings.h"
#include "widgets/files.h"

#define GROUP "codes"

enum {
    LONGEST_LARGE_FIGURE = 90,
};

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
    char *summary;
    char *elements_file; /* where the elements came from, until they are edited */
    char *elements_notes;
    bool has_fault;
    bool measuring;
    bool changed; /* since the measuring began */
};

G_DEFINE_FINAL_TYPE(AppShapeForm, app_shape_form, ADW_TYPE_BIN)

AppShapeSpec *app_shape_form_read(AppShapeForm *self)
{
    AppShapeSpec *spec = g_new0(AppShapeSpec, 1);
    g_object_get(self->elements, "text", &spec->elements, NULL);
    /* The button's value waits for Enter, and its text does not. */
    spec->slots = g_ascii_strtoull(gtk_editable_get_text(GTK_EDITABLE(self->slots)), NULL, 10);
    spec->pattern = g_strdup(gtk_editable_get_text(self->pattern));
    spec->separator = g_strdup(gtk_editable_get_text(self->separator));
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        spec->flags |= gtk_switch_get_active(self->switches[i]) ? switches[i].flag : 0;
    spec->blocked = g_strdup(app_file_row_path(self->blocked));
    spec->excluded = g_strdup(app_file_row_path(self->excluded));
    spec->encoding = view_encoding_name(adw_combo_row_get_selected(self->encoding));
    const char *sheet = gtk_editable_get_text(self->sheet);
    spec->sheet = *sheet ? g_strdup(sheet) : NULL;
    return spec;
}

const char *app_shape_form_summary(AppShapeForm *self)
{
    return self->summary;
}

bool app_shape_form_has_fault(AppShapeForm *self)
{
    return self->has_fault;
}

static void remember(AppShapeForm *self, const AppShapeSpec *spec)
{
    view_set_number_setting(GROUP, "encoding", (int)adw_combo_row_get_selected(self->encoding));
    view_set_setting(GROUP, "sheet", spec->sheet);
    view_set_setting(GROUP, "elements", spec->elements);
    view_set_number_setting(GROUP, "slots", (int)spec->slots);
    view_set_setting(GROUP, "pattern", spec->pattern);
    view_set_setting(GROUP, "separator", spec->separator);
    view_set_number_setting(GROUP, "flags", (int)spec->flags);
}

static void recall(AppShapeForm *self)
{
    g_autofree char *usual = app_preset_elements("base62");
    g_autofree char *elements = view_setting(GROUP, "elements", usual);
    g_autofree char *pattern = view_setting(GROUP, "pattern", "");
    g_autofree char *separator = view_setting(GROUP, "separator", "");
    gtk_text_buffer_set_text(self->elements, elements, -1);
    gtk_spin_button_set_value(self->slots, view_number_setting(GROUP, "slots", 11));
    gtk_editable_set_text(self->pattern, pattern);
    gtk_editable_set_text(self->separator, separator);
    unsigned flags = (unsigned)view_number_setting(GROUP, "flags", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        gtk_switch_set_active(self->switches[i], (flags & switches[i].flag) != 0);
    g_autoptr(GListModel) encodings = app_encodings_new();
    adw_combo_row_set_model(self->encoding, encodings);
    adw_combo_row_set_selected(self->encoding, (guint)view_number_setting(GROUP, "encoding", 0));
    g_autofree char *sheet = view_setting(GROUP, "sheet", "");
    gtk_editable_set_text(self->sheet, sheet);
    app_file_row_set_up(self->blocked, "blocked", "A file with one word to a line", "txt csv xlsx");
    app_file_row_set_up(self->excluded, "excluded", "A file of codes already given out",
                        "txt csv json xlsx");
    /* Options that were left on must not shape the codes unseen. */
    adw_expander_row_set_expanded(self->more, *pattern || *separator || flags || *sheet ||
                                                  adw_combo_row_get_selected(self->encoding) > 0 ||
                                                  app_file_row_path(self->blocked) ||
                                                  app_file_row_path(self->excluded));
}

typedef struct {
    AppShapeSpec *spec;
    char *path;
    TsrShape *shape;
} Job;

static void free_job(void *data)
{
    g_autofree Job *job = data;
    app_shape_spec_free(job->spec);
    g_free(job->path);
    tsr_shape_free(job->shape);
}

static bool build_shape(void *data, TsrError *error)
{
    Job *job = data;
    job->shape = app_shape_spec_build(job->spec, error);
    return job->shape != NULL;
}

static void append_notes(GString *text, const TsrShape *shape)
{
    for (size_t i = 0; tsr_shape_note(shape, i); i++) {
        g_autofree char *note = view_sentence(tsr_shape_note(shape, i));
        g_string_append_printf(text, "\n%s", note);
    }
}

static void show_space(AppShapeForm *self, const TsrShape *shape)
{
    g_autofree char *figure = view_grouped_digits(tsr_shape_space(shape));
    g_autofree char *elements = view_grouped_count(tsr_shape_element_count(shape));
    size_t slots = tsr_shape_slot_count(shape);
    bool one = g_str_equal(figure, "1");
    g_autoptr(GString) remark = g_string_new(NULL);
    g_string_printf(remark, "possible %s from %s %s in %zu %s%s", one ? "code" : "codes", elements,
                    one ? "element" : "elements", slots, slots == 1 ? "slot" : "slots",
                    tsr_shape_has_filters(shape) ? ", before filters" : "");
    self->summary = g_strdup_printf("%s %s, in the pattern “%s”", figure, remark->str,
                                    tsr_shape_pattern(shape));
    g_string_append(remark, self->elements_notes ? self->elements_notes : "");
    append_notes(remark, shape);
    gtk_label_set_text(self->space, figure);
    if (strlen(figure) > LONGEST_LARGE_FIGURE)
        gtk_widget_add_css_class(GTK_WIDGET(self->space), "long");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self->space), "long");
    gtk_label_set_text(self->remark, remark->str);
    gtk_widget_remove_css_class(GTK_WIDGET(self->remark), "error");
}

static void measure(AppShapeForm *self);

static void show_measure(void *owner, void *data, const TsrError *error)
{
    AppShapeForm *self = owner;
    const Job *job = data;
    self->has_fault = error != NULL;
    if (error) {
        g_autofree char *fault = view_sentence(error->message);
        gtk_label_set_text(self->space, "No codes");
        gtk_label_set_text(self->remark, fault);
        gtk_widget_add_css_class(GTK_WIDGET(self->remark), "error");
    } else {
        show_space(self, job->shape);
    }
    self->measuring = false;
    if (self->changed)
        measure(self);
}

static void measure(AppShapeForm *self)
{
    static const AppWorkKind kind = {build_shape, show_measure, free_job};
    self->changed = self->measuring;
    if (self->measuring)
        return;
    self->measuring = true;
    self->has_fault = false;
    g_clear_pointer(&self->summary, g_free);
    Job *job = g_new0(Job, 1);
    job->spec = app_shape_form_read(self);
    gtk_widget_set_sensitive(self->slots_row, !*job->spec->pattern);
    app_work_start(&kind, self, job);
}

static void take_change(AppShapeForm *self)
{
    AppShapeSpec *spec = app_shape_form_read(self);
    remember(self, spec);
    app_shape_spec_free(spec);
    measure(self);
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
static void replace_elements(AppShapeForm *self, const char *text)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_begin_user_action(self->elements);
    gtk_text_buffer_get_bounds(self->elements, &start, &end);
    gtk_text_buffer_delete(self->elements, &start, &end);
    gtk_text_buffer_insert(self->elements, &start, text, -1);
    gtk_text_buffer_end_user_action(self->elements);
}

static bool load_elements(void *data, TsrError *error)
{
    Job *job = data;
    TsrShapeBuilder *builder = tsr_shape_builder_new();
    tsr_shape_builder_set_reading(builder, job->spec->encoding, job->spec->sheet);
    if (tsr_shape_builder_load_elements(builder, job->path, error) &&
        tsr_shape_builder_set_length(builder, 1, error))
        job->shape = tsr_shape_new(builder, error);
    tsr_shape_builder_free(builder);
    return job->shape != NULL;
}

static void show_elements(void *owner, void *data, const TsrError *error)
{
    AppShapeForm *self = owner;
    const Job *job = data;
    if (error) {
        app_show_error(owner, "Could Not Read the Elements", error);
        return;
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < tsr_shape_element_count(job->shape); i++)
        g_string_append_printf(lines, "%s\n", tsr_shape_element(job->shape, i));
    replace_elements(self, lines->str);
    GString *notes = g_string_new(NULL);
    append_notes(notes, job->shape);
    self->elements_notes = g_string_free(notes, FALSE);
    self->elements_file = g_strdup(job->path);
}

static void forget_elements_file(AppShapeForm *self)
{
    g_clear_pointer(&self->elements_file, g_free);
    g_clear_pointer(&self->elements_notes, g_free);
}

static void open_elements(AppShapeForm *self, const char *path)
{
    static const AppWorkKind kind = {load_elements, show_elements, free_job};
    Job *job = g_new0(Job, 1);
    job->spec = app_shape_form_read(self);
    job->path = g_strdup(path);
    app_work_start(&kind, self, job);
}

void app_shape_form_open_file(AppShapeForm *self, GFile *file)
{
    open_elements(self, g_file_peek_path(file));
}

static void take_reading(AppShapeForm *self)
{
    if (self->elements_file)
        open_elements(self, self->elements_file);
}

static void open_chosen(GtkWidget *widget, GFile *file)
{
    app_shape_form_open_file(APP_SHAPE_FORM(widget), file);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
    app_choose_file(widget, "Open a List of Elements", "Lists", "txt csv xlsx", open_chosen);
}

static void use_preset(GtkWidget *widget, const char *action, GVariant *name)
{
    g_autofree char *elements = app_preset_elements(g_variant_get_string(name, NULL));
    replace_elements(APP_SHAPE_FORM(widget), elements);
}

static void finalize(GObject *object)
{
    g_free(APP_SHAPE_FORM(object)->summary);
    forget_elements_file(APP_SHAPE_FORM(object));
    G_OBJECT_CLASS(app_shape_form_parent_class)->finalize(object);
}

static void app_shape_form_class_init(AppShapeFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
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

static void app_shape_form_init(AppShapeForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (size_t i = 0; tsr_shape_preset_name(i); i++) {
        g_autofree char *action = g_strconcat("shape.preset::", tsr_shape_preset_name(i), NULL);
        g_menu_append(self->presets, tsr_shape_preset_name(i), action);
    }
    gtk_spin_button_set_range(self->slots, 1, TSR_SHAPE_MAX_SLOTS);
    g_signal_connect(self->elements, "changed", G_CALLBACK(forbid_hyphens), self->unbroken);
    recall(self);
    watch(self, self->elements, "changed");
    watch(self, self->slots, "changed");
    watch(self, self->pattern, "changed");
    watch(self, self->separator, "changed");
    watch(self, self->blocked, "changed");
    watch(self, self->excluded, "changed");
    watch(self, self->encoding, "notify::selected");
    watch(self, self->sheet, "changed");
    g_signal_connect_object(self->elements, "changed", G_CALLBACK(forget_elements_file), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->encoding, "notify::selected", G_CALLBACK(take_reading), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->sheet, "activate", G_CALLBACK(take_reading), self,
                            G_CONNECT_SWAPPED);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        watch(self, self->switches[i], "notify::active");
    measure(self);
}
