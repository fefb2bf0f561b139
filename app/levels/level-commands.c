#include "levels/level-commands.h"

#include <string.h>

#include "internal/autoptr.h"
#include "levels/marks.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

static const TsrStore *store_of(GtkWidget *view)
{
    return app_open_store_get(app_select_view_store(APP_SELECT_VIEW(view)));
}

static const TsrLevelEntry *chosen_in(GtkWidget *view)
{
    return app_select_view_chosen(APP_SELECT_VIEW(view));
}

/* "level.play" is the page's "levels.play" for the chosen level, and so on. */
static void pass_to_page(GtkWidget *view, const char *action, GVariant *unused)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autofree char *name = g_strconcat("levels", strchr(action, '.'), NULL);
    gtk_widget_activate_action(view, name, "s",
                               tsr_uuid_format(tsr_level_entry_uuid(chosen_in(view)), uuid));
}

static void finish_rename(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    if (!g_str_equal(answer, "rename"))
        return;
    const TsrUuid *uuid = g_object_get_data(G_OBJECT(dialog), "level");
    TsrError error;
    if (tsr_store_rename(store_of(view), uuid, app_answer_text(dialog), &error))
        app_select_view_reveal(APP_SELECT_VIEW(view), uuid);
    else
        app_show_error(view, "Could Not Rename the Level", &error);
}

static void rename_level(GtkWidget *view, const char *action, GVariant *unused)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"},
        {"rename", "_Rename", ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    const TsrLevelEntry *entry = chosen_in(view);
    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    AdwMessageDialog *dialog = app_ask_name(
        view, "Rename Level", "It keeps its place and your scores.", choices, name, finish_rename);
    g_object_set_data_full(G_OBJECT(dialog), "level",
                           g_memdup2(tsr_level_entry_uuid(entry), sizeof(TsrUuid)), g_free);
}

static void duplicate_level(GtkWidget *view, const char *action, GVariant *unused)
{
    TsrError error;
    g_autoptr(TsrLevel) level =
        tsr_store_load(store_of(view), tsr_level_entry_uuid(chosen_in(view)), &error);
    g_autoptr(TsrLevel) copy = level ? tsr_level_duplicate(level, &error) : NULL;
    if (!copy || !tsr_store_save(store_of(view), copy, TSR_SAVE_IF_UNCHANGED, &error)) {
        app_show_error(view, "Could Not Duplicate the Level", &error);
        return;
    }
    app_select_view_reveal(APP_SELECT_VIEW(view), tsr_level_uuid(copy));
    app_toast(view, "“%s” is in My Levels", tsr_level_name(copy));
}

static void finish_export(GtkWidget *view, GFile *file)
{
    g_autoptr(TsrLevel) level = g_object_steal_data(G_OBJECT(view), "exporting");
    g_autofree char *name = g_file_get_basename(file);
    TsrError error;
    if (tsr_level_export(level, g_file_peek_path(file), &error))
        app_toast(view, "Exported “%s”", name);
    else
        app_show_error(view, "Could Not Export the Level", &error);
}

static void export_level(GtkWidget *view, const char *action, GVariant *unused)
{
    TsrError error;
    TsrLevel *level = tsr_store_load(store_of(view), tsr_level_entry_uuid(chosen_in(view)), &error);
    if (!level) {
        app_show_error(view, "Could Not Export the Level", &error);
        return;
    }
    g_object_set_data_full(G_OBJECT(view), "exporting", level, (GDestroyNotify)tsr_level_free);
    char *name = tsr_level_file_name(level);
    app_choose_destination(view, "Export Level", name, finish_export);
    tsr_free(name);
}

static bool is_playable(const TsrLevelEntry *entry)
{
    return app_level_is_readable(entry) && tsr_level_entry_state(entry) != TSR_LEVEL_UNFINISHED;
}

static bool has_fewest_moves(const TsrLevelEntry *entry)
{
    return entry && tsr_level_entry_solution(entry, TSR_METRIC_MOVES);
}

static bool has_least_distance(const TsrLevelEntry *entry)
{
    return entry && tsr_level_entry_solution(entry, TSR_METRIC_DISTANCE);
}

static const struct {
    const char *action;
    GtkWidgetActionActivateFunc run;
    bool (*suits)(const TsrLevelEntry *entry);
    guint key;
    GdkModifierType modifiers;
} commands[] = {
    {"level.play", pass_to_page, is_playable},
    {"level.watch-moves", pass_to_page, has_fewest_moves},
    {"level.watch-distance", pass_to_page, has_least_distance},
    {"level.edit", pass_to_page, app_level_is_readable, GDK_KEY_e, GDK_CONTROL_MASK},
    {"level.rename", rename_level, app_level_is_readable, GDK_KEY_F2},
    {"level.duplicate", duplicate_level, app_level_is_readable, GDK_KEY_d, GDK_CONTROL_MASK},
    {"level.export", export_level, app_level_is_readable, GDK_KEY_e,
     GDK_CONTROL_MASK | GDK_SHIFT_MASK},
};

void app_level_commands_install(GtkWidgetClass *class)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(class, commands[i].action, NULL, commands[i].run);
        if (commands[i].key)
            gtk_widget_class_add_binding_action(class, commands[i].key, commands[i].modifiers,
                                                commands[i].action, NULL);
    }
}

void app_level_commands_update(AppSelectView *view)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(view), commands[i].action,
                                      commands[i].suits(app_select_view_chosen(view)));
}
