#ifndef APP_SPINNER_TEAMS_SCREEN_H
#define APP_SPINNER_TEAMS_SCREEN_H

#include "spinner/cover.h"

G_DECLARE_FINAL_TYPE(AppTeamsScreen, app_teams_screen, APP, TEAMS_SCREEN, AppCover)

#endif
