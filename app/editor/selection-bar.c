#include "editor/selection-bar.h"

#include "editor/actions.h"
#include "platform/accessibility.h"

struct _AppSelectionBar {
    GtkBox parent;
    GtkWidget *hint, *row;
    GtkWidget *buttons[VIEW_EDITOR_ACTION_COUNT];
};

G_DEFINE_FINAL_TYPE(AppSelectionBar, app_selection_bar, GTK_TYPE_BOX)

void app_selection_bar_show(AppSelectionBar *self, const ViewEditor *editor)
{
    bool any = false;
    for (int action = VIEW_EDITOR_FIRST_IN_BAR; action < VIEW_EDITOR_ACTION_COUNT; action++) {
        g_autofree char *tip = view_editor_action_tip(editor, action);
        bool offered = view_editor_offers(editor, action);
        gtk_widget_set_visible(self->buttons[action], offered);
        gtk_widget_set_tooltip_text(self->buttons[action], tip);
        any |= offered;
    }
    const char *hint = view_editor_hint(editor);
    gtk_label_set_text(GTK_LABEL(self->hint), hint);
    gtk_widget_set_visible(self->hint, *hint != '\0');
    gtk_widget_set_visible(self->row, any);
    gtk_widget_set_visible(GTK_WIDGET(self), any || *hint);
}

static GtkWidget *new_button(ViewEditorAction action)
{
    static const char *const icons[VIEW_EDITOR_ACTION_COUNT] = {
        [VIEW_EDITOR_SELECT_ALL] = "edit-select-all-symbolic",
        [VIEW_EDITOR_CUT] = "edit-cut-symbolic",
        [VIEW_EDITOR_COPY] = "edit-copy-symbolic",
        [VIEW_EDITOR_PASTE] = "edit-paste-symbolic",
        [VIEW_EDITOR_DELETE] = "user-trash-symbolic",
        [VIEW_EDITOR_MIRROR_ACROSS] = "object-flip-horizontal-symbolic",
        [VIEW_EDITOR_MIRROR_DOWN] = "object-flip-vertical-symbolic",
        [VIEW_EDITOR_ROTATE] = "object-rotate-right-symbolic",
    };
    const char *label = view_editor_action_label(action);
    GtkWidget *button = icons[action] ? gtk_button_new_from_icon_name(icons[action])
                                      : gtk_button_new_with_label(label);
    gtk_widget_add_css_class(button, action == VIEW_EDITOR_PLACE ? "suggested-action" : "flat");
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), app_editor_action_name(action));
    app_name_control(button, label);
    return button;
}

static void app_selection_bar_class_init(AppSelectionBarClass *class)
{
}

static void app_selection_bar_init(AppSelectionBar *self)
{
    self->row = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(self), self->row);
    for (int action = VIEW_EDITOR_FIRST_IN_BAR; action < VIEW_EDITOR_ACTION_COUNT; action++) {
        self->buttons[action] = new_button(action);
        gtk_box_append(GTK_BOX(self->row), self->buttons[action]);
    }
    /* Underneath, where it keeps the buttons above the window's notes. */
    self->hint = gtk_label_new(NULL);
    gtk_widget_add_css_class(self->hint, "caption");
    gtk_box_append(GTK_BOX(self), self->hint);
}
