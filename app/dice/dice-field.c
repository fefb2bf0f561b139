#include "dice/dice-field.h"

#include "platform/accessibility.h"

struct _AppDiceField {
    GtkBox parent;
    GtkEditable *entry;
    GtkMenuButton *menu_button;
    GtkLabel *fault;
    ViewDiceChoice *choice;
};

G_DEFINE_FINAL_TYPE(AppDiceField, app_dice_field, GTK_TYPE_BOX)

static guint done_signal;

static void clear_fault(AppDiceField *self)
{
    gtk_widget_hide(GTK_WIDGET(self->fault));
    gtk_widget_remove_css_class(GTK_WIDGET(self->entry), "error");
}

static void show_fault(AppDiceField *self, ViewDiceFault fault)
{
    gtk_label_set_text(self->fault, fault.sentence);
    gtk_widget_show(GTK_WIDGET(self->fault));
    gtk_widget_add_css_class(GTK_WIDGET(self->entry), "error");
    gtk_editable_select_region(self->entry, fault.position, fault.position + 1);
    app_announce(GTK_WIDGET(self), fault.sentence);
}

bool app_dice_field_commit(AppDiceField *self)
{
    ViewDiceFault fault;
    if (!view_dice_choice_enter(self->choice, gtk_editable_get_text(self->entry), &fault)) {
        show_fault(self, fault);
        g_free(fault.sentence);
        return false;
    }
    const char *text = view_dice_choice_text(self->choice);
    if (!g_str_equal(text, gtk_editable_get_text(self->entry)))
        gtk_editable_set_text(self->entry, text);
    return true;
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
    gtk_editable_set_text(self->entry, view_dice_choice_text(self->choice));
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

void app_dice_field_set_up(AppDiceField *self, const char *name, ViewDiceChoice *choice)
{
    self->choice = choice;
    g_autofree char *menu_name = g_strdup_printf("Choose %s", name);
    app_name_control(GTK_WIDGET(self->entry), name);
    app_name_control(GTK_WIDGET(self->menu_button), menu_name);
    gtk_editable_set_text(self->entry, view_dice_choice_text(choice));
}

static GMenuModel *new_menu(void)
{
    GMenu *menu = g_menu_new();
    for (const ViewCommonDice *dice = view_common_dice; dice->name;) {
        g_autoptr(GMenu) section = g_menu_new();
        do {
            g_autoptr(GMenuItem) item = g_menu_item_new(dice->name, NULL);
            g_menu_item_set_action_and_target(item, "field.choose", "s", dice->notation);
            g_menu_append_item(section, item);
            dice++;
        } while (dice->name && !dice->starts_section);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(APP_DICE_FIELD(widget)->entry));
}

static void app_dice_field_class_init(AppDiceFieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = grab_focus;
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
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenuModel) menu = new_menu();
    gtk_menu_button_set_menu_model(self->menu_button, menu);
}
