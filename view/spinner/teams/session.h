/* The screen that splits those who are present into teams. */
#ifndef VIEW_SPINNER_TEAMS_SESSION_H
#define VIEW_SPINNER_TEAMS_SESSION_H

#include "view/listener.h"
#include "view/spinner/news.h"
#include "view/spinner/teams/split.h"

/* What has changed. */
enum {
    VIEW_TEAMS_PAGE = 1 << 0,
    VIEW_TEAMS_SPLIT = 1 << 1, /* these are other teams, so show them from the top */
};

#define VIEW_TEAMS_COPIED "Teams copied"

typedef struct ViewTeams ViewTeams;

/* All that the screen shows. No text is NULL. */
typedef struct {
    ViewSplit split;         /* with nobody to split, its `teams` is NULL */
    const char *placeholder; /* and this says why */
    char *heading;           /* the saved wheel's name, or "Teams" */
    char *summary;           /* "5 teams of 5 and 1 of 4" */
    char *absence;           /* "Absent today: Ada" */
    char *reading;           /* the teams for a screen reader, a line each */
    bool is_by_size;
    int number, most;        /* of teams or of members, from 1 */
    const char *number_name; /* for a screen reader */
} ViewTeamsPage;

/* It has no people until it is refreshed. `seed` may be NULL. */
ViewTeams *view_teams_new(ViewListener listener, const char *seed);
void view_teams_free(ViewTeams *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewTeams, view_teams_free)

const ViewTeamsPage *view_teams_page(const ViewTeams *session);

/* Takes in who is present. The teams stay as they are if nobody has left, and latecomers fit. */
void view_teams_refresh(ViewTeams *session, const ViewSpinner *spinner);
/* Call it once the screen has the focus. The calls below announce what they do themselves. */
void view_teams_announce(const ViewTeams *session);

void view_teams_shuffle(ViewTeams *session);
/* Both are remembered, and shuffle only if they make another number of teams. */
void view_teams_set_by_size(ViewTeams *session, bool is_by_size);
void view_teams_set_number(ViewTeams *session, int number);

#endif
