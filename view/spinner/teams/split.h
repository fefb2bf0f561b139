/* Teams with the names of their people. */
#ifndef VIEW_SPINNER_TEAMS_SPLIT_H
#define VIEW_SPINNER_TEAMS_SPLIT_H

#include <tessera/spinner.h>
#include <tessera/teams.h>

/* Both are borrowed. Each of the wheel's entries is a person, whatever its weight. */
typedef struct {
    const TsrWheel *people;
    const TsrTeams *teams;
} ViewSplit;

static inline const char *view_team_member(ViewSplit split, size_t team, size_t place)
{
    return tsr_wheel_label(split.people, tsr_teams_member(split.teams, team, place));
}

#endif
