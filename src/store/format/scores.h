/* A progress file: the player's bests on each board that one level has had. */
#ifndef TSR_STORE_FORMAT_SCORES_H
#define TSR_STORE_FORMAT_SCORES_H

#include <tessera/store.h>

#include "base/json.h"
#include "store/format/bests.h"

typedef struct TsrScores TsrScores;

typedef struct {
    int64_t score;        /* 0 if there is none */
    const char *solution; /* may be NULL; borrowed */
    bool hinted;
} TsrBestWin;

TsrScores *tsr_scores_new(void);

/* Holds on to `document`, and changes it as scores are added. */
TsrScores *tsr_scores_from_json(json_t *document, const char *name, TsrError *error);
TsrScores *tsr_scores_read(const char *path, TsrError *error);
void tsr_scores_free(TsrScores *scores);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrScores, tsr_scores_free)

char *tsr_scores_format(const TsrScores *scores, TsrError *error);

/* Has anything been added since they were made or read? */
bool tsr_scores_changed(const TsrScores *scores);

bool tsr_scores_any(const TsrScores *scores);
bool tsr_scores_completed(const TsrScores *scores, const char *fingerprint);
TsrBestWin tsr_scores_best(const TsrScores *scores, const char *fingerprint, TsrMetric metric);

/* Marks the board completed, and keeps each part of `score` that is a new best. */
void tsr_scores_add_win(TsrScores *scores, const char *fingerprint, TsrScore score,
                        const char *solution, bool hinted);

/* Another game's named scores, as tsr_bests_read() gives them. */
GArray *tsr_scores_bests(const TsrScores *scores, const char *fingerprint);

/* Offers one, and returns how it stood against what was there. */
TsrBestStanding tsr_scores_add_best(TsrScores *scores, const char *fingerprint,
                                    const TsrBest *score);

/* Adds the wins and named scores of `other` on one board, or on all if `fingerprint` is NULL. A
 * score that the two keep in opposite orders stays as it is. */
void tsr_scores_merge(TsrScores *scores, const TsrScores *other, const char *fingerprint);

#endif
