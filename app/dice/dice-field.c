#include "dice/dice-field.h"

#include <tessera/dice.h>

#include "platform/accessibility.h"
#include "view/host.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

struct _AppDiceField {
    GtkBox parent;
    GtkEditable *entry;
    GtkWidget *menu_button;
    GtkLabel *fault;
    const char *key;
    const char *otherwise;
    char *notation;
};

G_DEFINE_FINAL_TYPE(AppDiceField, app_dice_field, GTK_TYPE_BOX)

static guint changed_signal;
static guint done_signal;

static void clear_fault(AppDiceField *self)
{
    gtk_widget_hide(GTK_WIDGET(self->fault));
    gtk_widget_remove_css_class(GTK_WIDGET(self->entry), "error");
}

static void show_fault(AppDiceField *self, const TsrError *error, size_t place)
{
    g_autofree char *sentence = view_sentence(error->message);
    gtk_label_set_text(self->fault, sentence);
    gtk_widget_show(GTK_WIDGET(self->fault));
    gtk_widget_add_css_class(GTK_WIDGET(self->entry), "error");
    const char *text = gtk_editable_get_text(self->entry);
    int position = (int)g_utf8_pointer_to_offset(text, text + place);
    gtk_editable_select_region(self->entry, position, position + 1);
    app_announce(GTK_WIDGET(self), sentence);
}

bool app_dice_field_commit(AppDiceField *self)
{
    const char *typed = gtk_editable_get_text(self->entry);
    g_autofree char *text = g_strstrip(g_strdup(typed));
    if (!*text)
        gtk_editable_set_text(self->entry, self->otherwise);
    typed = gtk_editable_get_text(self->entry);
    if (g_str_equal(typed, self->notation))
        return true;

    TsrError error;
    size_t place = 0;
    TsrDice *dice = *typed ? tsr_dice_new(typed, &place, &error) : NULL;
    if (*typed && !dice) {
        show_fault(self, &error, place);
        return false;
    }
    tsr_dice_free(dice);
    g_free(self->notation);
    self->notation = g_strdup(typed);
    view_set_setting("dice", self->key, typed);
    g_signal_emit(self, changed_signal, 0);
    return true;
}

const char *app_dice_field_notation(AppDiceField *self)
{
    return self->notation;
}

static void finish(AppDiceField *self)
{
    if (!app_dice_field_commit(self))
        return;
    gtk_editable_set_position(self->entry, -1);
    g_signal_emit(self, done_signal, 0);
}

static void choose(GtkWidget *widget, const char *action, GVariant *notation)
{
    AppDiceField *self = APP_DICE_FIELD(widget);
    gtk_editable_set_text(self->entry, g_variant_get_string(notation, NULL));
    finish(self);
}

static gboolean revert(GtkWidget *widget, GVariant *unused, gpointer data)
{
    AppDiceField *self = APP_DICE_FIELD(widget);
    gtk_editable_set_text(self->entry, self->notation);
    finish(self);
    return TRUE;
}

/* The focus also leaves when another window is raised, which must not judge half-typed dice. */
static void leave(AppDiceField *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (root && gtk_window_is_active(GTK_WINDOW(root)) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        app_dice_field_commit(self);
}

void app_dice_field_set_up(AppDiceField *self, const char *name, const char *key,
                           const char *otherwise)
{
    self->key = key;
    self->otherwise = otherwise;
    g_autofree char *menu_name = g_strdup_printf("Choose %s", name);
    app_name_control(GTK_WIDGET(self->entry), name);
    app_name_control(self->menu_button, menu_name);
    g_autofree char *saved = view_setting("dice", key, otherwise);
    gtk_editable_set_text(self->entry, saved);
    if (!app_dice_field_commit(self)) {
        gtk_editable_set_text(self->entry, otherwise);
        app_dice_field_commit(self);
    }
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(APP_DICE_FIELD(widget)->entry));
}

static void finalize(GObject *object)
{
    g_free(APP_DICE_FIELD(object)->notation);
    G_OBJECT_CLASS(app_dice_field_parent_class)->finalize(object);
}

static void app_dice_field_class_init(AppDiceFieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    done_signal = g_signal_new("done", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget, "dicefield");
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/dice/dice-field.ui");
    gtk_widget_class_bind_template_child(widget, AppDiceField, entry);
    gtk_widget_class_bind_template_child(widget, AppDiceField, menu_button);
    gtk_widget_class_bind_template_child(widget, AppDiceField, fault);
    gtk_widget_class_bind_template_callback(widget, clear_fault);
    gtk_widget_class_bind_template_callback(widget, finish);
    gtk_widget_class_bind_template_callback(widget, leave);
    gtk_widget_class_install_action(widget, "field.choose", "s", choose);
    gtk_widget_class_add_binding(widget, GDK_KEY_Escape, 0, revert, NULL);
}

static void app_dice_field_init(AppDiceField *self)
{
    self->notation = g_strdup("");
    gtk_widget_init_template(GTK_WIDGET(self));
}
