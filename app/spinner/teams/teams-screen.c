#include "spinner/teams/teams-screen.h"

struct _AppTeamsScreen {
    AppCover parent;
};

G_DEFINE_FINAL_TYPE(AppTeamsScreen, app_teams_screen, APP_TYPE_COVER)

static void app_teams_screen_class_init(AppTeamsScreenClass *class)
{
}

static void app_teams_screen_init(AppTeamsScreen *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_BUTTON, "label", "Back", "action-name",
                                                  "cover.close", NULL));
}
