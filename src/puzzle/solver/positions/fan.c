#include "puzzle/solver/positions/fan.h"

enum {
    FAN_WORDS = 32, /* few enough that a processor can fetch all their lines without stalling */
};

void tsr_fan_init(TsrFan *fan, const TsrKeys *keys, TsrMetric metric, TsrStepper *stepper)
{
    /* The last position may bring all its steps, and each again as a win. */
    size_t most = FAN_WORDS + 2 * (size_t)stepper->most + TSR_OVERRUN;
    *fan = (TsrFan){keys, metric, stepper, .most = most};
    fan->steps = g_new(TsrStep, most);
    fan->origins = g_new(uint16_t, most);
}

void tsr_fan_clear(TsrFan *fan)
{
    g_free(fan->entries.words);
    g_free(fan->steps);
    g_free(fan->origins);
}

/* Adds the entry of the step that is next in the fan. */
static void add_one(TsrFan *fan, size_t origin, uint64_t label)
{
    unsigned words = fan->keys->layout.words;
    uint64_t *entry = fan->entries.words + fan->count * words;
    tsr_key_after(fan->keys, fan->position, fan->steps[fan->count], entry);
    entry[words - 1] |= label;
    fan->origins[fan->count++] = (uint16_t)origin;
}

/* As add_one() for `count` steps, where keys are sums. */
TSR_SPECIALIZED void add_sums(TsrFan *fan, size_t origin, uint64_t label, size_t count,
                              unsigned symmetries, unsigned words)
{
    const TsrKeys *keys = fan->keys;
    const TsrTile *position = fan->position;
    uint64_t sums[TSR_MAX_SYMMETRIES];
    tsr_keys_sum(keys, position, symmetries, sums);
    uint64_t without[TSR_MOST_SUMMED * TSR_MAX_SYMMETRIES];
    for (size_t block = 0; block < keys->layout.fields; block++) {
        const uint64_t *terms = tsr_keys_terms(keys, block, position[block], symmetries);
#pragma GCC unroll 8
        for (unsigned i = 0; i < symmetries; i++)
            without[block * symmetries + i] = (sums[i] ^ terms[i]) | (words == 1 ? label : 0);
    }
    const TsrStep *steps = fan->steps + fan->count;
    uint64_t *restrict entries = fan->entries.words + fan->count * words;
    uint16_t *restrict origins = fan->origins + fan->count;
    fan->count += count;
    for (size_t step = 0; step < count; step++) {
        size_t block = steps[step].block;
        const uint64_t *terms = tsr_keys_terms(keys, block, steps[step].to, symmetries);
        const uint64_t *others = without + block * symmetries;
        uint64_t least = UINT64_MAX;
#pragma GCC unroll 8
        for (unsigned i = 0; i < symmetries; i++)
            least = MIN(least, others[i] ^ terms[i]);
        entries[step * words + words - 1] = label;
        entries[step * words] = least;
        origins[step] = (uint16_t)origin;
    }
}

TSR_SPECIALIZED void add_sums_by_symmetry(TsrFan *fan, size_t origin, uint64_t label, size_t count,
                                          unsigned words)
{
    switch (fan->keys->room->symmetries) {
    case 1:
        add_sums(fan, origin, label, count, 1, words);
        break;
    case 2:
        add_sums(fan, origin, label, count, 2, words);
        break;
    case 4:
        add_sums(fan, origin, label, count, 4, words);
        break;
    default:
        add_sums(fan, origin, label, count, TSR_MAX_SYMMETRIES, words);
    }
}

/* Adds the next `count` steps from a position with this label. */
static void add_steps(TsrFan *fan, size_t origin, uint64_t label, size_t count)
{
    unsigned words = fan->keys->layout.words;
    size_t first = fan->count;
    label += fan->metric == TSR_METRIC_MOVES;
    if (!fan->keys->terms) {
        while (count-- > 0)
            add_one(fan, origin, label);
    } else if (words == 1) {
        add_sums_by_symmetry(fan, origin, label, count, 1);
    } else {
        add_sums_by_symmetry(fan, origin, label, count, 2);
    }
    if (fan->metric == TSR_METRIC_DISTANCE) {
        for (size_t i = first, end = fan->count; i < end; i++)
            fan->entries.words[i * words + words - 1] += fan->steps[i].length;
    }
}

/* Adds as goals those of the fan's last `count` steps that win. */
static void add_wins(TsrFan *fan, size_t origin, size_t count)
{
    const TsrRoom *room = fan->keys->room;
    const TsrTile *position = fan->position;
    const TsrStep *steps = fan->steps + fan->count - count;
    unsigned powered = 0;
    for (unsigned i = 0; i < room->blocks; i++)
        powered += tsr_room_powers(room, room->group_of[i], position[i]);
    for (size_t i = 0; powered + 1 == room->plates && i < count; i++) {
        unsigned group = room->group_of[steps[i].block];
        if (tsr_room_powers(room, group, steps[i].to) &&
            !tsr_room_powers(room, group, position[steps[i].block])) {
            fan->steps[fan->count] = steps[i];
            add_one(fan, origin, tsr_label(TSR_FROM_GOAL, 0));
        }
    }
}

/* False, with nothing added, if there is no memory. */
TSR_SPECIALIZED bool add_position(TsrFan *fan, size_t origin, TsrExpansion expansion)
{
    const TsrLayout layout = fan->keys->layout;
    const uint64_t *packed = fan->input + origin * layout.words;
    uint64_t label = packed[layout.words - 1] & TSR_LABEL_MASK;
    TsrTile *position = fan->position;
    tsr_entry_unpack(layout, packed, position);
    TsrStep *steps = fan->steps + fan->count;
    size_t count = expansion == TSR_EXPAND_NOTHING
                       ? 1
                       : tsr_stepper_list(fan->stepper, position, tsr_label_side(label), steps);
    size_t words = (fan->count + 2 * count) * layout.words;
    if (G_UNLIKELY(words > fan->entries.capacity) && !tsr_entries_reserve(&fan->entries, words))
        return false;
    if (expansion == TSR_EXPAND_NOTHING) {
        *steps = tsr_step_nowhere(position);
        add_one(fan, origin, label);
        return true;
    }
    if (count > 0)
        add_steps(fan, origin, label, count);
    if (expansion == TSR_EXPAND_AND_SPOT_WINS)
        add_wins(fan, origin, count);
    return true;
}

size_t tsr_fan_fill(TsrFan *fan, const uint64_t *input, size_t count, TsrExpansion expansion)
{
    fan->input = input;
    fan->count = 0;
    size_t taken = 0;
    while (taken < MIN(count, FAN_WORDS) && fan->count * fan->keys->layout.words < FAN_WORDS &&
           add_position(fan, taken, expansion))
        taken++;
    return taken;
}
