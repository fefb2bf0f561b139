/* The solver's hash table against a plain array of costs, from empty through many growths. */
#include "puzzle/solver/search/absorb.h"
#include "puzzle/solver/search/sift.h"
#include "support/kernels.h"

enum {
    POSITIONS = 30000,
    MOST_PAIRS = 600,
    MOST_WORDS = 3,
};

typedef struct {
    unsigned words;
    GRand *random;
    uint64_t keys[POSITIONS][MOST_WORDS];
    unsigned costs[POSITIONS][2]; /* by side */
    size_t count;
    unsigned meeting_cost;

    TsrShard shard; /* all the keys are of the first */
    TsrMeeting meeting;

    /* The entries in hand. */
    size_t length;
    unsigned positions[MOST_PAIRS];
    uint64_t entries[MOST_PAIRS * MOST_WORDS];
} Model;

/* Position 0 has the key 0, which must not be taken for an empty slot. Longer keys differ little in
 * their last words. */
static void choose_keys(Model *model)
{
    unsigned last = model->words - 1;
    for (uint64_t i = 1; i < POSITIONS; i++) {
        uint64_t *key = model->keys[i];
        do {
            key[last] = (uint64_t)g_rand_int_range(model->random, 0, 2) << TSR_LABEL_BITS;
            key[0] = (uint64_t)g_rand_int(model->random) << 36U | i << TSR_LABEL_BITS;
        } while (tsr_entry_shard(key, model->words) != 0);
    }
}

static uint64_t label_of(const Model *model, size_t index)
{
    return model->entries[(index + 1) * model->words - 1] & TSR_LABEL_MASK;
}

/* Many are of a position that came just before. */
static void choose_entries(Model *model, int among)
{
    model->length = g_rand_int_range(model->random, 0, MOST_PAIRS);
    for (size_t i = 0; i < model->length; i++) {
        size_t back = g_rand_int_range(model->random, 1, 200);
        unsigned position = back <= MIN(i, 50)
                                ? model->positions[i - back]
                                : (unsigned)g_rand_int_range(model->random, 0, among);
        model->positions[i] = position;
        tsr_entry_copy(model->entries + i * model->words, model->keys[position], model->words);
        model->entries[(i + 1) * model->words - 1] |=
            tsr_label(g_rand_int_range(model->random, 0, 4) == 0 ? TSR_FROM_GOAL : TSR_FROM_START,
                      g_rand_int_range(model->random, 0, 5) + POSITIONS - among);
    }
}

/* Whether the next of `count` indexes is this one, which is then used up. */
static bool is_next(size_t index, const uint32_t **indexes, size_t *count)
{
    bool is = *count > 0 && **indexes == index;
    *indexes += is;
    *count -= is;
    return is;
}

static void check_sifting(const Model *model)
{
    const uint64_t *lines[MOST_PAIRS];
    uint32_t fresh[MOST_PAIRS];
    uint32_t known[MOST_PAIRS];
    tsr_sift_fetch(&model->shard, model->entries, model->length, lines, model->words);
    size_t fresh_count =
        tsr_sift_repeats(lines, model->entries, model->length, fresh, model->words);
    for (size_t i = 0; i < model->length; i++)
        known[i] = (uint32_t)i;
    size_t known_count =
        tsr_sift_strangers(lines, model->entries, model->length, known, model->words);
    const uint32_t *next_fresh = fresh;
    const uint32_t *next_known = known;
    for (size_t i = 0; i < model->length; i++) {
        const unsigned *costs = model->costs[model->positions[i]];
        uint64_t label = label_of(model, i);
        bool is_fresh = tsr_label_cost(label) < costs[tsr_label_side(label)];
        bool is_known = MIN(costs[0], costs[1]) != G_MAXUINT;
        bool in_doubt = tsr_line_is_full(lines[i], model->words);
        g_assert_true(is_next(i, &next_fresh, &fresh_count) ? is_fresh || in_doubt : !is_fresh);
        g_assert_cmpint(is_next(i, &next_known, &known_count), ==, is_known || in_doubt);
    }
}

/* An entry's index stands in for its packed tiles. */
static TsrEntries make_pairs(const Model *model, uint64_t *all)
{
    unsigned words = model->words;
    for (size_t i = 0; i < model->length; i++) {
        tsr_entry_copy(all + 2 * i * words, model->entries + i * words, words);
        all[2 * (i + 1) * words - 1] = i << TSR_LABEL_BITS | label_of(model, i);
    }
    return (TsrEntries){all, 2 * model->length * words};
}

/* Returns how many there were. */
static size_t check_meetings(const Model *model, TsrWanted wanted)
{
    uint64_t all[2 * MOST_PAIRS * MOST_WORDS] = {0};
    TsrEntries pairs = make_pairs(model, all);
    tsr_keep_meetings(&model->shard, &pairs, wanted, model->words);
    size_t kept = 0;
    for (size_t i = 0; i < model->length; i++) {
        const unsigned *costs = model->costs[model->positions[i]];
        TsrSide side = tsr_label_side(label_of(model, i));
        uint64_t cost = tsr_label_cost(label_of(model, i));
        if (cost + costs[!side] == wanted.cost && !(wanted.only_new && costs[side] <= cost))
            g_assert_cmpuint(all[++kept * model->words - 1] >> TSR_LABEL_BITS, ==, i);
    }
    g_assert_cmpuint(pairs.length, ==, kept * model->words);
    return kept;
}

static void check_absorbing(Model *model)
{
    unsigned words = model->words;
    uint64_t all[2 * MOST_PAIRS * MOST_WORDS] = {0};
    TsrEntries pairs = make_pairs(model, all);
    tsr_absorb(&model->shard, &model->meeting, &pairs, words);
    size_t kept = 0;
    for (size_t i = 0; i < model->length; i++) {
        unsigned *costs = model->costs[model->positions[i]];
        uint64_t label = label_of(model, i);
        unsigned *own = &costs[tsr_label_side(label)];
        if (tsr_label_cost(label) >= *own)
            continue;
        model->count += *own == G_MAXUINT;
        *own = tsr_label_cost(label);
        if (MAX(costs[0], costs[1]) != G_MAXUINT)
            model->meeting_cost = MIN(model->meeting_cost, costs[0] + costs[1]);
        g_assert_cmpuint(all[++kept * words - 1], ==, i << TSR_LABEL_BITS | label);
    }
    g_assert_cmpuint(pairs.length, ==, kept * words);
    g_assert_cmpuint(model->shard.count, ==, model->count);
    g_assert_cmpuint(model->meeting.cost, ==, model->meeting_cost);
}

static void test_width(const void *words)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    g_autofree Model *model = g_new0(Model, 1);
    model->words = GPOINTER_TO_UINT(words);
    model->random = random;
    model->meeting_cost = model->meeting.cost = G_MAXUINT;
    memset(model->costs, 0xff, sizeof model->costs);
    choose_keys(model);
    size_t meetings[2] = {0};
    for (int round = 1; round <= 300; round++) {
        int among = (round + 9) / 10 * (POSITIONS / 30);
        choose_entries(model, among);
        size_t lines = tsr_shard_lines_for(&model->shard, 0, model->length);
        if (lines != model->shard.lines)
            g_assert_true(tsr_shard_grow(&model->shard, lines, model->words));
        check_sifting(model);
        for (int only_new = 0; only_new <= 1; only_new++)
            meetings[only_new] += check_meetings(
                model, (TsrWanted){2 * (POSITIONS - among) + 4, .only_new = only_new});
        check_absorbing(model);
    }
    g_assert_true(meetings[0] > meetings[1] && meetings[1] > 0);
    for (size_t i = 0; i < POSITIONS; i++) {
        for (TsrSide side = TSR_FROM_START; side <= TSR_FROM_GOAL; side++)
            g_assert_cmpuint(tsr_shards_cost(&model->shard, model->keys[i], side, model->words), ==,
                             model->costs[i][side]);
    }
    tsr_shard_clear(&model->shard, model->words);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/solver/shards-keep-the-least-costs-of-one-word-keys",
                         GUINT_TO_POINTER(1), test_width);
    g_test_add_data_func("/solver/shards-keep-the-least-costs-of-two-word-keys",
                         GUINT_TO_POINTER(2), test_width);
    g_test_add_data_func("/solver/shards-keep-the-least-costs-of-longer-keys",
                         GUINT_TO_POINTER(MOST_WORDS), test_width);
    return run_with_forced_kernels();
}
