/* Teams as coloured, numbered cards. */
#ifndef VIEW_SPINNER_TEAMS_ART_H
#define VIEW_SPINNER_TEAMS_ART_H

#include "view/spinner/teams/layout.h"

/* As 0xRRGGBB. */
uint32_t view_team_color(size_t team);

/* Draws what a screen this high shows when it is scrolled down to `top`. */
void view_draw_teams(ViewCanvas *canvas, ViewSplit split, const ViewTeamsLayout *layout, double top,
                     double height);

#endif
