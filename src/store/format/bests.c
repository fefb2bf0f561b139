#include "store/format/bests.h"

#include <math.h>

#include "base/error.h"

/* Under a key of their own, since release 1.0.0 refuses a "moves" that is not the puzzle's. */
#define KEY "game-scores"

static const char *const orders[] = {
    [TSR_LOWER_IS_BETTER] = "lower",
    [TSR_HIGHER_IS_BETTER] = "higher",
};

static bool read_best(const char *name, const json_t *value, TsrBest *best)
{
    const json_t *number = json_object_get(value, "best");
    const json_t *replay = tsr_json_member(value, "replay");
    const char *better = json_string_value(json_object_get(value, "better"));
    bool higher = g_strcmp0(better, orders[TSR_HIGHER_IS_BETTER]) == 0;
    *best =
        (TsrBest){name, json_number_value(number),
                  higher ? TSR_HIGHER_IS_BETTER : TSR_LOWER_IS_BETTER, json_string_value(replay)};
    return json_is_number(number) && g_strcmp0(better, orders[best->order]) == 0 &&
           (!replay || best->replay);
}

bool tsr_bests_check(const json_t *kept, TsrError *error)
{
    json_t *scores = tsr_json_member(kept, KEY);
    if (scores && !json_is_object(scores))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "expected \"" KEY "\", by name");
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach (scores, name, value) {
        TsrBest best;
        if (!read_best(name, value, &best))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "the score \"%s\" must be like "
                            "{\"best\": 12.5, \"better\": \"lower\", \"replay\": \"text\"}",
                            name);
    }
    return true;
}

GArray *tsr_bests_read(const json_t *kept)
{
    GArray *bests = g_array_new(false, false, sizeof(TsrBest));
    json_t *scores = json_object_get(kept, KEY);
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach (scores, name, value) {
        TsrBest best;
        (void)read_best(name, value, &best);
        g_array_append_val(bests, best);
    }
    return bests;
}

TsrBestStanding tsr_bests_compare(const json_t *kept, const TsrBest *score)
{
    TsrBest known;
    if (!read_best(score->name, json_object_get(json_object_get(kept, KEY), score->name), &known))
        return TSR_BEST_NEW;
    if (score->order != known.order)
        return TSR_BEST_OTHER_ORDER;
    if (score->value == known.value)
        return score->replay && !known.replay ? TSR_BEST_ADDS_REPLAY : TSR_BEST_NO_BETTER;
    bool is_lower = score->value < known.value;
    return is_lower == (score->order == TSR_LOWER_IS_BETTER) ? TSR_BEST_NEW : TSR_BEST_NO_BETTER;
}

static json_t *number_json(double value)
{
    bool whole = value == trunc(value) && fabs(value) < 0x1p53;
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

bool tsr_bests_offer(json_t *kept, const TsrBest *score)
{
    TsrBestStanding standing = tsr_bests_compare(kept, score);
    if (standing != TSR_BEST_NEW && standing != TSR_BEST_ADDS_REPLAY)
        return false;
    json_t *value = tsr_json_ensure_object(tsr_json_ensure_object(kept, KEY), score->name);
    json_object_set_new(value, "best", number_json(score->value));
    json_object_set_new(value, "better", json_string(orders[score->order]));
    if (score->replay)
        json_object_set_new(value, "replay", json_string(score->replay));
    else
        json_object_del(value, "replay");
    return true;
}

const char *tsr_best_name(const TsrBest *best)
{
    return best->name;
}

double tsr_best_value(const TsrBest *best)
{
    return best->value;
}

TsrScoreOrder tsr_best_order(const TsrBest *best)
{
    return best->order;
}

const char *tsr_best_replay(const TsrBest *best)
{
    return best->replay;
}
