/* The teams' session. Its flags go to the channel "teams". */
#ifndef WEB_SPINNER_TEAMS_H
#define WEB_SPINNER_TEAMS_H

#include "web/bridge/bridge.h"

/* The first starts the session. */
WEB_EXPORT void web_teams_refresh(void);
WEB_EXPORT void web_teams_announce(void);
WEB_EXPORT WEB_JSON(TeamsPage) web_teams_page(void);

WEB_EXPORT void web_teams_shuffle(void);
WEB_EXPORT void web_teams_set_by_size(bool is_by_size);
WEB_EXPORT void web_teams_set_number(int number);

/* NULL if there are no teams. */
WEB_EXPORT char *web_teams_text(void);
WEB_EXPORT const char *web_teams_copied(void);

/* Both only inside paint(). The first returns the height of all the cards. */
WEB_EXPORT double web_teams_lay_out(double width, double height);
WEB_EXPORT void web_teams_draw(double top, double height);

#endif
