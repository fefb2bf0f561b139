#include "editor/actions.h"

#include "board/keys.h"

static const char *const names[VIEW_EDITOR_ACTION_COUNT] = {
    [VIEW_EDITOR_UNDO] = "editor.undo",
    [VIEW_EDITOR_REDO] = "editor.redo",
    [VIEW_EDITOR_CLEAR] = "editor.clear",
    [VIEW_EDITOR_NEXT_COLOR] = "editor.next-color",
    [VIEW_EDITOR_PREVIOUS_COLOR] = "editor.previous-color",
    [VIEW_EDITOR_ZOOM_IN] = "editor.zoom-in",
    [VIEW_EDITOR_ZOOM_OUT] = "editor.zoom-out",
    [VIEW_EDITOR_FIT] = "editor.fit",
    [VIEW_EDITOR_PLAYTEST] = "editor.playtest",
    [VIEW_EDITOR_PLAY_SOLUTION] = "editor.solution",
    [VIEW_EDITOR_SAVE] = "editor.save",
    [VIEW_EDITOR_DETAILS] = "editor.details",
    [VIEW_EDITOR_DUPLICATE] = "editor.duplicate",
    [VIEW_EDITOR_EXPORT] = "editor.export",
    [VIEW_EDITOR_TAKE_BEST] = "editor.take-best",
    [VIEW_EDITOR_SELECT_ALL] = "editor.select-all",
    [VIEW_EDITOR_CUT] = "editor.cut",
    [VIEW_EDITOR_COPY] = "editor.copy",
    [VIEW_EDITOR_PASTE] = "editor.paste",
    [VIEW_EDITOR_DELETE] = "editor.delete",
    [VIEW_EDITOR_MIRROR_ACROSS] = "editor.mirror-across",
    [VIEW_EDITOR_MIRROR_DOWN] = "editor.mirror-down",
    [VIEW_EDITOR_ROTATE] = "editor.rotate",
    [VIEW_EDITOR_CANCEL] = "editor.cancel",
    [VIEW_EDITOR_PLACE] = "editor.place",
};

static ViewEditor *(*find_editor)(GtkWidget *widget);

const char *app_editor_action_name(ViewEditorAction action)
{
    return names[action];
}

void app_editor_enable_actions(GtkWidget *widget, const ViewEditor *editor)
{
    for (int action = 0; action < VIEW_EDITOR_ACTION_COUNT; action++)
        if (names[action])
            gtk_widget_action_set_enabled(widget, names[action], view_editor_can(editor, action));
    gtk_widget_action_set_enabled(widget, "editor.tool", !view_editor_is_playtesting(editor));
    gtk_widget_action_set_enabled(widget, "editor.mode", !view_editor_is_playtesting(editor));
}

static void activate(GtkWidget *widget, const char *name, GVariant *unused)
{
    ViewEditorAction action = 0;
    while (g_strcmp0(names[action], name) != 0)
        action++;
    /* After these, the next key is meant for the canvas. */
    if (action == VIEW_EDITOR_CLEAR || action == VIEW_EDITOR_SELECT_ALL ||
        action == VIEW_EDITOR_PASTE)
        gtk_widget_grab_focus(widget);
    view_editor_do(find_editor(widget), action);
}

static void choose_tool(GtkWidget *widget, const char *action, GVariant *tool)
{
    guint32 index = g_variant_get_uint32(tool);
    view_editor_choose_tool(find_editor(widget), MIN(index, VIEW_TOOL_COUNT - 1));
}

static void choose_mode(GtkWidget *widget, const char *action, GVariant *mode)
{
    guint32 index = g_variant_get_uint32(mode);
    view_editor_choose_mode(find_editor(widget), MIN(index, VIEW_EDIT_MODE_COUNT - 1));
}

static void escape(GtkWidget *widget, const char *action, GVariant *unused)
{
    ViewEditor *editor = find_editor(widget);
    if (view_editor_is_playtesting(editor) || !view_brush_escape(view_editor_brush(editor)))
        gtk_widget_activate_action(widget, "editor.back", NULL);
}

static void bind_keys(GtkWidgetClass *class)
{
    static const AppBinding keys[] = {
        {"<Control>z", "editor.undo"},
        {"<Control><Shift>z|<Control>y", "editor.redo"},
        {"c", "editor.next-color"},
        {"<Shift>c", "editor.previous-color"},
        {"plus|equal|KP_Add|<Control>plus|<Control>equal", "editor.zoom-in"},
        {"minus|KP_Subtract|<Control>minus", "editor.zoom-out"},
        {"0|KP_0|<Control>0", "editor.fit"},
        {"<Control>Return", "editor.playtest"},
        {"<Control>s", "editor.save"},
        {"F2", "editor.details"},
        {"b", "editor.take-best"},
        {"<Control>a", "editor.select-all"},
        {"<Control>x", "editor.cut"},
        {"<Control>c", "editor.copy"},
        {"<Control>v", "editor.paste"},
        {"h", "editor.mirror-across"},
        {"v", "editor.mirror-down"},
        {"t", "editor.rotate"},
        {"Escape", "editor.escape"},
        {NULL},
    };
    app_bind_keys(class, keys);
    for (guint tool = 0; tool < VIEW_TOOL_COUNT; tool++)
        gtk_widget_class_add_binding_action(class, gdk_unicode_to_keyval(view_tool_key(tool)), 0,
                                            "editor.tool", "u", tool);
    for (guint mode = 0; mode < VIEW_EDIT_MODE_COUNT; mode++)
        gtk_widget_class_add_binding_action(class, gdk_unicode_to_keyval(view_edit_mode_key(mode)),
                                            0, "editor.mode", "u", mode);
}

void app_editor_install_actions(GtkWidgetClass *class, ViewEditor *(*editor_of)(GtkWidget *))
{
    find_editor = editor_of;
    for (int action = 0; action < VIEW_EDITOR_ACTION_COUNT; action++)
        if (names[action])
            gtk_widget_class_install_action(class, names[action], NULL, activate);
    gtk_widget_class_install_action(class, "editor.tool", "u", choose_tool);
    gtk_widget_class_install_action(class, "editor.mode", "u", choose_mode);
    gtk_widget_class_install_action(class, "editor.escape", NULL, escape);
    bind_keys(class);
}
