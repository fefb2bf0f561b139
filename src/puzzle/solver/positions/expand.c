#include "puzzle/solver/positions/expand.h"

static bool has_short_keys(const TsrExpander *expander)
{
    return expander->room->blocks <= expander->layout.per_word;
}

static unsigned pair_count(const TsrRoom *room)
{
    return (room->symmetries + 1) / 2;
}

static void prepare_short_keys(TsrExpander *expander)
{
    const TsrRoom *room = expander->room;
    TsrFields fields = expander->fields = tsr_fields_for(expander->layout);
    for (unsigned i = 0; i < room->blocks; i++) {
        const uint16_t *start = &room->group_start[room->group_of[i]];
        expander->groups[i] = tsr_fields_span(fields, start[0], start[1] - 1U);
        expander->groups_so_far[i] = tsr_fields_span(fields, start[0], i);
    }
    TsrPair *spread = expander->spread = g_new(TsrPair, (size_t)pair_count(room) * room->tiles);
    for (unsigned first = 0; first < room->symmetries; first += 2) {
        const TsrTile *second = room->image[(first + 1) % room->symmetries];
        for (unsigned tile = 0; tile < room->tiles; tile++)
            *spread++ = tsr_fields_spread(fields, room->image[first][tile], second[tile]);
    }
    expander->keys = g_new(uint64_t, expander->stepper.most);
}

TsrExpander *tsr_expander_new(const TsrRoom *room, TsrMetric metric)
{
    TsrExpander *expander = g_new0(TsrExpander, 1);
    expander->room = room;
    expander->layout = tsr_layout_for(room);
    expander->metric = metric;
    tsr_stepper_init(&expander->stepper, room);
    if (has_short_keys(expander))
        prepare_short_keys(expander);
    return expander;
}

void tsr_expander_free(TsrExpander *expander)
{
    if (!expander)
        return;
    for (unsigned shard = 0; shard < TSR_SHARDS; shard++)
        g_free(expander->out[shard].words);
    tsr_stepper_clear(&expander->stepper);
    g_free(expander->spread);
    g_free(expander->keys);
    g_free(expander);
}

TSR_HOT void put(TsrExpander *expander, const uint64_t *key, uint64_t label, unsigned words)
{
    TsrEntries *out = &expander->out[tsr_entry_shard(key, words)];
    if (G_UNLIKELY(out->length + words > out->capacity) && !tsr_entries_reserve(out, words)) {
        expander->out_of_memory = true;
        return;
    }
    uint64_t *entry = out->words + out->length;
    out->length += words;
    tsr_entry_copy(entry, key, words);
    entry[words - 1] |= label;
}

void tsr_expander_put(TsrExpander *expander, const TsrTile *position, uint64_t label)
{
    uint64_t key[TSR_MAX_WORDS];
    tsr_entry_of(expander->room, expander->layout, position, key);
    put(expander, key, label, expander->layout.words);
}

void tsr_expander_put_entry(TsrExpander *expander, const uint64_t *entry)
{
    put(expander, entry, 0, expander->layout.words);
}

/* Lowers each step's key to the lesser of its images under a pair of symmetries. */
static void lower_short_keys(TsrExpander *expander, const TsrTile *position, size_t pair,
                             unsigned count)
{
    const TsrFields fields = expander->fields;
    const TsrPair *spread = expander->spread + pair * expander->room->tiles;
    unsigned blocks = expander->room->blocks;
    TsrPair key = {0};
    for (unsigned i = 0; i < blocks; i++)
        key = tsr_fields_insert(fields, &expander->groups_so_far[i], key, spread[position[i]]);
    TsrPair without[G_N_ELEMENTS(expander->groups)];
    for (unsigned i = 0; i < blocks; i++)
        without[i] = tsr_fields_remove(fields, &expander->groups[i], key, spread[position[i]]);
    const TsrStep *steps = expander->stepper.steps;
    uint64_t *keys = expander->keys;
    for (unsigned i = 0; i < count; i++) {
        unsigned block = steps[i].block;
        TsrPair moved = tsr_fields_insert(fields, &expander->groups[block], without[block],
                                          spread[steps[i].to]);
        uint64_t least = MIN(moved[0], moved[1]);
        keys[i] = pair > 0 ? MIN(keys[i], least) : least;
    }
}

/* The label of the entry that a step leads to. */
TSR_HOT uint64_t label_after(uint64_t label, TsrStep step, TsrMetric metric)
{
    return tsr_label(tsr_label_side(label), tsr_label_cost(label) + tsr_step_cost(step, metric));
}

TSR_HOT void put_short_keys(TsrExpander *expander, uint64_t label, unsigned count, unsigned words)
{
    const uint64_t *keys = expander->keys;
    const TsrStep *steps = expander->stepper.steps;
    TsrMetric metric = expander->metric;
    for (unsigned i = 0; i < count; i++)
        put(expander, (uint64_t[2]){keys[i]}, label_after(label, steps[i], metric), words);
}

static void put_after_step(TsrExpander *expander, TsrTile *position, TsrStep step, uint64_t label)
{
    uint64_t key[TSR_MAX_WORDS];
    tsr_entry_after(expander->room, expander->layout, position, step, key);
    put(expander, key, label, expander->layout.words);
}

static void put_wins(TsrExpander *expander, TsrTile *position, unsigned count)
{
    const TsrRoom *room = expander->room;
    unsigned powered = 0;
    for (unsigned i = 0; i < room->blocks; i++)
        powered += tsr_room_powers(room, room->group_of[i], position[i]);
    for (unsigned i = 0; powered + 1 == room->plates && i < count; i++) {
        TsrStep step = expander->stepper.steps[i];
        unsigned group = room->group_of[step.block];
        if (tsr_room_powers(room, group, step.to) &&
            !tsr_room_powers(room, group, position[step.block]))
            put_after_step(expander, position, step, tsr_label(TSR_FROM_GOAL, 0));
    }
}

void tsr_expander_expand(TsrExpander *expander, const uint64_t *entry, bool spot_wins)
{
    uint64_t label = entry[expander->layout.words - 1];
    TsrTile position[TSR_BOARD_MAX_BLOCKS];
    tsr_entry_unpack(expander->layout, entry, expander->room->blocks, position);
    unsigned count = tsr_stepper_list(&expander->stepper, position, tsr_label_side(label));
    const TsrStep *steps = expander->stepper.steps;
    if (has_short_keys(expander)) {
        for (unsigned pair = 0; pair < pair_count(expander->room); pair++)
            lower_short_keys(expander, position, pair, count);
        if (expander->layout.words == 1)
            put_short_keys(expander, label, count, 1);
        else
            put_short_keys(expander, label, count, 2);
    } else {
        for (unsigned i = 0; i < count; i++)
            put_after_step(expander, position, steps[i],
                           label_after(label, steps[i], expander->metric));
    }
    if (spot_wins)
        put_wins(expander, position, count);
}
