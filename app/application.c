/* The process: its options, its one window, and what applies to the whole app. */
#include "application.h"

#include <tessera/base.h>

#include "levels/levels-page.h"
#include "platform/host.h"
#include "platform/settings.h"
#include "view/host.h"
#include "window.h"

#define APP_ID "org.tessera.Tessera"

enum {
    EXIT_REFUSED = 2,
    KEEP_GOING = -1,
};

static const GOptionEntry options[] = {
    {"page", 0, 0, G_OPTION_ARG_STRING, NULL, "Open at spinner, dice, codes or levels", "NAME"},
    {"store", 0, 0, G_OPTION_ARG_FILENAME, NULL, "Use the levels in this folder", "DIR"},
    {"version", 0, 0, G_OPTION_ARG_NONE, NULL, "Show the version", NULL},
    {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE...]"},
    {NULL},
};

static const struct {
    const char *action;
    const char *keys[3];
} accelerators[] = {
    {"window.close", {"<Control>q", "<Control>w"}},
    {"win.fullscreen", {"F11"}},
    {"win.shortcuts", {"<Control>question"}},
    {"win.page::spinner", {"<Alt>1"}},
    {"win.page::dice", {"<Alt>2"}},
    {"win.page::codes", {"<Alt>3"}},
    {"win.page::levels", {"<Alt>4"}},
};

static void change_style(GSimpleAction *action, GVariant *value, gpointer unused)
{
    const char *style = g_variant_get_string(value, NULL);
    AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
    if (g_str_equal(style, "light"))
        scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
    else if (g_str_equal(style, "dark"))
        scheme = ADW_COLOR_SCHEME_FORCE_DARK;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    g_simple_action_set_state(action, value);
    view_set_setting("window", "style", style);
}

static void change_motion(GSimpleAction *action, GVariant *value, gpointer unused)
{
    bool reduce = g_variant_get_boolean(value);
    if (reduce)
        g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    else
        gtk_settings_reset_property(gtk_settings_get_default(), "gtk-enable-animations");
    g_simple_action_set_state(action, value);
    view_set_number_setting("window", "reduce-motion", reduce);
}

static void recall_appearance(GSimpleAction *action, GVariant *unused, gpointer application)
{
    g_autofree char *style = view_setting("window", "style", NULL);
    if (style)
        g_action_group_change_action_state(application, "style", g_variant_new_string(style));
    if (view_number_setting("window", "reduce-motion", false))
        g_action_group_change_action_state(application, "reduce-motion",
                                           g_variant_new_boolean(TRUE));
}

static void show_about(GSimpleAction *action, GVariant *unused, gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          "Tessera", "application-icon", APP_ID, "version", tsr_version(),
                          "comments", "A spinner, dice, unique codes and levels for games.",
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void start_up(GApplication *application, gpointer unused)
{
    static const GActionEntry actions[] = {
        {"style", NULL, "s", "'system'", change_style},
        {"reduce-motion", NULL, NULL, "false", change_motion},
        {"recall-appearance", recall_appearance},
        {"about", show_about},
    };
    app_host_install();
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i].action,
                                              accelerators[i].keys);
    gtk_window_set_default_icon_name(APP_ID);
    /* The app's own words are English in every locale. Mirrored, they would read 7 / 0 for 0 / 7,
     * and levels would run against the arrow keys. Users' text keeps its own direction. */
    gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);

    recall_appearance(NULL, NULL, application);
}

static void shut_down(GApplication *application, gpointer unused)
{
    app_settings_flush();
}

static int check_options(GApplication *application, GVariantDict *given, gpointer unused)
{
    if (g_variant_dict_contains(given, "version")) {
        g_print("tessera-app %s\n", tsr_version());
        return EXIT_SUCCESS;
    }
    const char *page = NULL;
    if (g_variant_dict_lookup(given, "page", "&s", &page) && !app_window_has_page(page)) {
        g_printerr("tessera-app: --page takes spinner, dice, codes or levels, not '%s'\n", page);
        return EXIT_REFUSED;
    }
    if (!gtk_init_check()) {
        g_printerr("tessera-app: there is no display; the command 'tessera' works without one\n");
        return EXIT_REFUSED;
    }
    return KEEP_GOING;
}

static AppWindow *find_or_make_window(GtkApplication *application)
{
    for (GList *item = gtk_application_get_windows(application); item; item = item->next)
        if (APP_IS_WINDOW(item->data))
            return item->data;
    return app_window_new(application);
}

/* Runs in the first process, for itself and for each later one. */
static int follow_command_line(GApplication *application, GApplicationCommandLine *line,
                               gpointer unused)
{
    GVariantDict *given = g_application_command_line_get_options_dict(line);
    const char *page = NULL;
    const char *store = NULL;
    g_autofree const char **paths = NULL;
    g_variant_dict_lookup(given, "page", "&s", &page);
    g_variant_dict_lookup(given, "store", "^&ay", &store);
    g_variant_dict_lookup(given, G_OPTION_REMAINING, "^a&ay", &paths);

    AppWindow *window = find_or_make_window(GTK_APPLICATION(application));
    if (store) {
        g_autoptr(GFile) folder = g_application_command_line_create_file_for_arg(line, store);
        app_levels_page_open_store(APP_LEVELS_PAGE(app_window_page(window, "levels")), folder);
    }
    if (!paths)
        app_window_present(window, store && !page ? "levels" : page);
    for (const char **path = paths; path && *path; path++) {
        g_autoptr(GFile) file = g_application_command_line_create_file_for_arg(line, *path);
        if (app_window_offer_receipt(window, file))
            continue;
        app_window_present(window, "levels");
        app_page_open_file(app_window_page(window, "levels"), file);
    }
    return EXIT_SUCCESS;
}

/* There is one window for each data folder, so another TESSERA_HOME needs another name. */
static char *make_id(void)
{
    const char *home = g_getenv("TESSERA_HOME");
    if (!home || !*home)
        return g_strdup(APP_ID);
    g_autofree char *path = g_canonicalize_filename(home, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    return g_strdup_printf(APP_ID ".Home%.16s", hash);
}

GApplication *app_application_new(void)
{
    g_autofree char *id = make_id();
    GApplication *application =
        G_APPLICATION(adw_application_new(id, G_APPLICATION_HANDLES_COMMAND_LINE));
    g_set_application_name("Tessera");
    g_application_set_resource_base_path(application, "/org/tessera/Tessera");
    g_application_add_main_option_entries(application, options);
    g_application_set_option_context_summary(
        application, "A spinner, dice, unique codes and levels, in a window.");
    g_application_set_option_context_description(
        application, "Examples:\n  tessera-app --page dice\n  tessera-app maze.blevel\n  "
                     "tessera-app autumn.blevels\n");
    g_signal_connect(application, "handle-local-options", G_CALLBACK(check_options), NULL);
    g_signal_connect_after(application, "startup", G_CALLBACK(start_up), NULL);
    g_signal_connect(application, "command-line", G_CALLBACK(follow_command_line), NULL);
    g_signal_connect(application, "shutdown", G_CALLBACK(shut_down), NULL);
    return application;
}
