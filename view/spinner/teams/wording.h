/* What is said of teams. The caller frees each result. */
#ifndef VIEW_SPINNER_TEAMS_WORDING_H
#define VIEW_SPINNER_TEAMS_WORDING_H

#include <glib.h>

#include "view/spinner/teams/split.h"

/* "Team 1", for the team 0. */
char *view_team_name(size_t team);

/* Its members with tabs between them. A spreadsheet runs none as a formula. */
char *view_team_cells(ViewSplit split, size_t team);
/* "Ada, Ben", or "Moss, Ada; Park, Ben" where a name has a comma. */
char *view_team_members(ViewSplit split, size_t team);

/* A line for each team, as in "Team 1: Ada, Ben". A spreadsheet runs no part of it as a formula. */
char *view_teams_text(ViewSplit split);
/* The same, of no more teams than a screen reader can cope with. */
char *view_teams_reading(ViewSplit split);

/* "6 teams of 5", or "5 teams of 5 and 1 of 4". */
char *view_teams_summary(const TsrTeams *teams);

/* "Absent today: Ada, Ben", of those who are not among the present. "" if there are none. */
char *view_teams_absence(const TsrWheel *everyone, const TsrWheel *present);

#endif
