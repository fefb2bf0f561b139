/* The teams' cards. It draws only what its scrolled window shows, so any number are quick. */
#ifndef APP_SPINNER_TEAM_CARDS_H
#define APP_SPINNER_TEAM_CARDS_H

#include <gtk/gtk.h>

#include "view/spinner/teams/session.h"

#define APP_TYPE_TEAM_CARDS (app_team_cards_get_type())
G_DECLARE_FINAL_TYPE(AppTeamCards, app_team_cards, APP, TEAM_CARDS, GtkWidget)

/* The page's teams are borrowed until the next call. */
void app_team_cards_show(AppTeamCards *self, const ViewTeamsPage *page);

#endif
