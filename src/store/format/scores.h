/* A progress file: the player's bests on each board that one level has had. */
#ifndef TSR_STORE_FORMAT_SCORES_H
#define TSR_STORE_FORMAT_SCORES_H

#include <tessera/store.h>

#include "base/json.h"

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

/* Adds the wins of `other` on one board, or on all if `fingerprint` is NULL. */
void tsr_scores_merge(TsrScores *scores, const TsrScores *other, const char *fingerprint);

#endif
