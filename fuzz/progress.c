/* A win added to any progress file that can be read loses no score, and the file still reads. */
#include <string.h>

#include "fuzz.h"
#include "store/format/scores.h"

#define BOARD "a"

static TsrScores *parse(const void *bytes, size_t size)
{
    g_autoptr(json_t) document = tsr_json_parse(bytes, size, "fuzz.progress", NULL);
    return document ? tsr_scores_from_json(document, "fuzz.progress", NULL) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(TsrScores) scores = parse(data, size);
    if (!scores)
        return 0;
    g_autoptr(TsrScores) before = tsr_scores_new();
    tsr_scores_merge(before, scores, NULL);
    int64_t known = tsr_scores_best(scores, BOARD, TSR_METRIC_MOVES).score;
    tsr_scores_add_win(scores, BOARD, (TsrScore){3, 7}, "0,0R", size % 2);
    tsr_scores_add_best(scores, BOARD, &(TsrBest){"time", 1.25, TSR_LOWER_IS_BETTER, "dd"});

    g_autofree char *text = tsr_scores_format(scores, NULL);
    g_autoptr(TsrScores) again = parse(text, strlen(text));
    g_assert_nonnull(again);
    g_assert_cmpint(tsr_scores_best(again, BOARD, TSR_METRIC_MOVES).score, ==,
                    known ? MIN(known, 3) : 3);
    tsr_scores_merge(again, before, NULL);
    g_assert_false(tsr_scores_changed(again));
    return 0;
}
