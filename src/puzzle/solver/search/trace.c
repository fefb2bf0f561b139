/* The shards hold costs but no links, so a solution is found again by walking down the costs. */
#include "puzzle/solver/search/trace.h"

#include <string.h>

#include "base/abort.h"

typedef struct {
    const TsrKeys *keys;
    TsrMetric metric;
    const TsrShard *shards;
    TsrStepper stepper;
} Tracer;

/* A step from a position that `side` reached at `cost`, back towards where that side began. */
static TsrStep step_back(Tracer *tracer, TsrTile *position, TsrSide side, unsigned cost,
                         uint64_t *key)
{
    unsigned count = tsr_stepper_list(&tracer->stepper, position, !side, tracer->stepper.steps);
    for (unsigned i = 0; i < count; i++) {
        TsrStep step = tracer->stepper.steps[i];
        unsigned step_cost = tsr_step_cost(step, tracer->metric);
        tsr_key_after(tracer->keys, position, step, key);
        if (step_cost <= cost && tsr_shards_cost(tracer->shards, key, side,
                                                 tracer->keys->layout.words) == cost - step_cost)
            return step;
    }
    tsr_abort_broken_contract();
}

/* The keys from the meeting to where `side` began, both included. */
static GArray *walk_back(Tracer *tracer, const uint64_t *meeting, TsrSide side)
{
    unsigned words = tracer->keys->layout.words;
    TsrTile position[TSR_BOARD_MAX_BLOCKS];
    tsr_entry_unpack(tracer->keys->layout, meeting, position);
    uint64_t key[TSR_MAX_WORDS];
    tsr_key_of(tracer->keys, position, key);
    GArray *way = g_array_new(FALSE, FALSE, words * sizeof *key);
    g_array_append_vals(way, key, 1);
    for (unsigned cost = tsr_shards_cost(tracer->shards, key, side, words); cost > 0;) {
        TsrStep step = step_back(tracer, position, side, cost, key);
        position[step.block] = step.to;
        cost -= tsr_step_cost(step, tracer->metric);
        g_array_append_vals(way, key, 1);
    }
    return way;
}

GArray *tsr_trace_keys(const TsrKeys *keys, TsrMetric metric, const TsrShard *shards,
                       const uint64_t *meeting)
{
    Tracer tracer = {keys, metric, shards};
    size_t words = keys->layout.words;
    tsr_stepper_init(&tracer.stepper, keys->room);
    g_autoptr(GArray) to_start = walk_back(&tracer, meeting, TSR_FROM_START);
    g_autoptr(GArray) to_goal = walk_back(&tracer, meeting, TSR_FROM_GOAL);
    tsr_stepper_clear(&tracer.stepper);
    GArray *way = g_array_new(FALSE, FALSE, words * sizeof *meeting);
    for (guint i = to_start->len - 1; i > 0; i--)
        g_array_append_vals(way, &g_array_index(to_start, uint64_t, i * words), 1);
    return g_array_append_vals(way, to_goal->data, to_goal->len);
}

/* The cheapest slide that leads to the key. */
static TsrStep step_to(Tracer *tracer, TsrTile *position, const uint64_t *wanted)
{
    TsrStep best = {.length = UINT8_MAX};
    unsigned count =
        tsr_stepper_list(&tracer->stepper, position, TSR_FROM_START, tracer->stepper.steps);
    for (unsigned i = 0; i < count; i++) {
        TsrStep step = tracer->stepper.steps[i];
        uint64_t key[TSR_MAX_WORDS];
        tsr_key_after(tracer->keys, position, step, key);
        if (step.length < best.length &&
            tsr_entry_same_key(key, wanted, tracer->keys->layout.words))
            best = step;
    }
    return best;
}

/* A key may stand for a mirror image, so each move is chosen afresh in the real position. */
GArray *tsr_trace_slides(const TsrKeys *keys, const GArray *way)
{
    const TsrRoom *room = keys->room;
    Tracer tracer = {keys};
    size_t words = keys->layout.words;
    tsr_stepper_init(&tracer.stepper, room);
    TsrTile position[TSR_BOARD_MAX_BLOCKS];
    memcpy(position, room->start, sizeof position);
    GArray *slides = g_array_new(FALSE, FALSE, sizeof(TsrSlide));
    for (guint i = 1; i < way->len; i++) {
        TsrStep step = step_to(&tracer, position, &g_array_index(way, uint64_t, i * words));
        TsrSlide slide = {.from = tsr_board_tile(room->board, position[step.block]),
                          .to = tsr_board_tile(room->board, step.to)};
        g_array_append_val(slides, slide);
        position[step.block] = step.to;
    }
    tsr_stepper_clear(&tracer.stepper);
    return slides;
}
