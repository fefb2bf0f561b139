/* People split into teams by chance.
 *
 * A person is an index, such as that of a wheel's entry. Sizes differ by at most one, the larger
 * teams come first, and every such split is equally likely. A seed gives the same teams in every
 * release.
 *
 * Threads: teams never change, so any number of threads may read them. */
#ifndef TESSERA_TEAMS_H
#define TESSERA_TEAMS_H

#include <tessera/base.h>
#include <tessera/random.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TSR_TEAMS_MAX_PEOPLE 100000

typedef struct TsrTeams TsrTeams;

/* `count` teams, from 1 to `people`. The caller frees the result. */
TSR_API TsrTeams *tsr_teams_new(size_t people, size_t count, TsrRandom *random, TsrError *error);
/* The fewest teams of which none has more than `size` members. The caller frees the result. */
TSR_API TsrTeams *tsr_teams_new_by_size(size_t people, size_t size, TsrRandom *random,
                                        TsrError *error);
TSR_API void tsr_teams_free(TsrTeams *teams);

TSR_API size_t tsr_teams_count(const TsrTeams *teams);
/* `team` must be less than tsr_teams_count(). */
TSR_API size_t tsr_teams_size(const TsrTeams *teams, size_t team);
/* A team's people, in rising order. `place` must be less than tsr_teams_size(). */
TSR_API size_t tsr_teams_member(const TsrTeams *teams, size_t team, size_t place);

#ifdef __cplusplus
}
#endif

#endif
