#include <tessera/teams.h>

#include "base/abort.h"
#include "base/error.h"

struct TsrTeams {
    size_t people;
    size_t count;
    size_t members[]; /* the first of every team, then the second of every team, and so on */
};

static bool check_split(size_t people, size_t count, TsrError *error)
{
    if (people == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "there is nobody to put in teams");
    if (people > TSR_TEAMS_MAX_PEOPLE)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 100,000 people");
    if (count == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "there must be at least 1 team");
    if (count > people)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%zu %s too few for %zu teams", people,
                        people == 1 ? "person is" : "people are", count);
    return true;
}

/* Each person's team. docs/seeds.md defines this exactly, since seeds depend on it. */
static size_t *deal_cards(size_t people, size_t count, TsrRandom *random)
{
    size_t *cards = g_new(size_t, people);
    for (size_t i = 0; i < people; i++)
        cards[i] = i % count;
    for (size_t i = people - 1; i > 0; i--) {
        size_t other = (size_t)tsr_random_below(random, i + 1);
        size_t card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
    return cards;
}

TsrTeams *tsr_teams_new(size_t people, size_t count, TsrRandom *random, TsrError *error)
{
    if (!check_split(people, count, error))
        return NULL;
    TsrTeams *teams = g_malloc(sizeof *teams + people * sizeof *teams->members);
    teams->people = people;
    teams->count = count;
    g_autofree size_t *cards = deal_cards(people, count, random);
    g_autofree size_t *joined = g_new0(size_t, count);
    for (size_t person = 0; person < people; person++) {
        size_t team = cards[person];
        teams->members[joined[team]++ * count + team] = person;
    }
    return teams;
}

TsrTeams *tsr_teams_new_by_size(size_t people, size_t size, TsrRandom *random, TsrError *error)
{
    if (size == 0) {
        tsr_error_set(error, TSR_ERROR_INVALID, "a team must have at least 1 member");
        return NULL;
    }
    return tsr_teams_new(people, people / size + (people % size > 0), random, error);
}

void tsr_teams_free(TsrTeams *teams)
{
    g_free(teams);
}

size_t tsr_teams_count(const TsrTeams *teams)
{
    return teams->count;
}

size_t tsr_teams_size(const TsrTeams *teams, size_t team)
{
    TSR_ASSERT(team < teams->count);
    return teams->people / teams->count + (team < teams->people % teams->count);
}

size_t tsr_teams_member(const TsrTeams *teams, size_t team, size_t place)
{
    TSR_ASSERT(place < tsr_teams_size(teams, team));
    return teams->members[place * teams->count + team];
}
