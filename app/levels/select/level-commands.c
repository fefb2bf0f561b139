#include "levels/select/level-commands.h"

#include "view/levels/chosen.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

static ViewSelect *session_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), "select");
}

static void pass_to_page(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    const TsrLevelEntry *entry = view_select_chosen(session_of(owner));
    g_autofree char *name = g_strconcat("levels.", g_action_get_name(G_ACTION(action)), NULL);
    gtk_widget_activate_action(owner, name, "s",
                               tsr_uuid_format(tsr_level_entry_uuid(entry), uuid));
}

static void finish_rename(GtkWidget *owner, const char *answer, AdwMessageDialog *dialog)
{
    const TsrUuid *level = g_object_get_data(G_OBJECT(dialog), "level");
    if (g_str_equal(answer, "rename"))
        view_rename_level(session_of(owner), *level, app_answer_text(dialog));
}

static void rename_level(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    const TsrLevelEntry *entry = view_select_chosen(session_of(owner));
    TsrUuid *level = g_memdup2(tsr_level_entry_uuid(entry), sizeof *level);
    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    AdwMessageDialog *dialog = app_ask_name(owner, view_rename_question(), name, finish_rename);
    g_object_set_data_full(G_OBJECT(dialog), "level", level, g_free);
}

static void duplicate_level(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    view_duplicate_chosen(session_of(owner));
}

static void finish_export(GtkWidget *owner, GFile *file)
{
    TsrLevel *level = g_object_steal_data(G_OBJECT(owner), "exporting");
    view_export_level(session_of(owner), level, g_file_peek_path(file));
    tsr_level_free(level);
}

static void export_level(GSimpleAction *action, GVariant *unused, gpointer owner)
{
    TsrLevel *level = view_read_chosen_to_export(session_of(owner));
    if (!level)
        return;
    g_object_set_data_full(owner, "exporting", level, (GDestroyNotify)tsr_level_free);
    char *name = tsr_level_file_name(level);
    app_choose_destination(owner, "Export Level", name, finish_export);
    tsr_free(name);
}

void app_level_commands_bind_keys(GtkWidgetClass *class)
{
    gtk_widget_class_add_binding_action(class, GDK_KEY_e, GDK_CONTROL_MASK, "level.edit", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_F2, 0, "level.rename", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_d, GDK_CONTROL_MASK, "level.duplicate",
                                        NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_e, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "level.export", NULL);
}

GActionMap *app_level_commands_attach(GtkWidget *owner, ViewSelect *select)
{
    static const GActionEntry entries[] = {
        {"play", pass_to_page},   {"watch-moves", pass_to_page}, {"watch-distance", pass_to_page},
        {"edit", pass_to_page},   {"rename", rename_level},      {"duplicate", duplicate_level},
        {"export", export_level},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_object_set_data(G_OBJECT(owner), "select", select);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), owner);
    gtk_widget_insert_action_group(owner, "level", G_ACTION_GROUP(actions));
    return G_ACTION_MAP(actions);
}
