/* Aho and Corasick's automaton. A state is the longest start of a word that the text so far ends
 * with. It has a row of cells, one for each class of byte, and is known by where that row begins.
 */
#include "codes/shape/block-automaton.h"

#include <string.h>

enum {
    /* Classes. Each byte that is in a word has one of its own, after these. */
    DROPPED = 0,
    IN_NO_WORD = 1,

    /* Rows. Those before it are the other verdicts, and lead only to themselves. */
    ROOT = TSR_CODE_CLEAN,

    FEWEST_CELLS_PER_WORD = 16, /* below which the words are not even read */
    ABREAST = 8,                /* lines, since each step must wait for the one before it */
};

struct TsrBlockAutomaton {
    uint8_t classes[256];
    uint32_t width; /* of a row */
    uint32_t cells[];
};

/* The words from `first` up to `end` start with a state's `depth` bytes. */
typedef struct {
    guint first, end;
    size_t depth;
    uint32_t fallback; /* the state for the same text without its first byte */
} Start;

typedef struct {
    TsrBlockAutomaton *automaton;
    const unsigned char *const *words;
    uint8_t folded_classes[256];
    Start *starts; /* of each row, the shortest first */
    size_t rows, most_rows;
} Plan;

static bool folds_only_ascii(const TsrBlockList *list)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, list->folds);
    for (void *c; g_hash_table_iter_next(&each, &c, NULL);)
        if (GPOINTER_TO_UINT(c) >= G_N_ELEMENTS(list->ascii_folds))
            return false;
    return true;
}

/* Returns the number of classes, and bounds the rows. UTF-8 leaves enough bytes unused. */
static uint32_t classify(Plan *plan, guint word_count)
{
    uint32_t width = IN_NO_WORD + 1;
    memset(plan->folded_classes + 1, IN_NO_WORD, sizeof plan->folded_classes - 1);
    plan->most_rows = ROOT + 1;
    for (guint i = 0; i < word_count; i++)
        for (const unsigned char *at = plan->words[i]; *at; at++, plan->most_rows++)
            if (plan->folded_classes[*at] == IN_NO_WORD)
                plan->folded_classes[*at] = (uint8_t)width++;
    return width;
}

/* The state for a start, which is a verdict if the start holds a word or there is no more room. */
static uint32_t add_start(Plan *plan, Start start)
{
    uint32_t width = plan->automaton->width;
    if (!plan->words[start.first][start.depth] || start.fallback == TSR_CODE_BLOCKED * width)
        return TSR_CODE_BLOCKED * width;
    if (plan->rows == plan->most_rows)
        return TSR_CODE_SUSPECT * width;
    plan->starts[plan->rows] = start;
    return (uint32_t)plan->rows++ * width;
}

/* A fallback is shorter, so its row is already filled. */
static void fill_row(Plan *plan, size_t row)
{
    uint32_t width = plan->automaton->width;
    uint32_t *cells = plan->automaton->cells + row * width;
    Start start = plan->starts[row];
    if (row > ROOT)
        memcpy(cells, plan->automaton->cells + start.fallback, width * sizeof *cells);
    cells[DROPPED] = (uint32_t)row * width;
    for (guint first = start.first, end = first; first < start.end; first = end) {
        unsigned char next = plan->words[first][start.depth];
        while (end < start.end && plan->words[end][start.depth] == next)
            end++;
        uint32_t *cell = &cells[plan->folded_classes[next]];
        *cell = add_start(plan, (Start){first, end, start.depth + 1, *cell});
    }
}

TsrBlockAutomaton *tsr_block_automaton_new(const TsrBlockList *list, size_t most_cells)
{
    if (most_cells / FEWEST_CELLS_PER_WORD < list->words->len || !folds_only_ascii(list))
        return NULL;
    Plan plan = {.words = (const unsigned char *const *)list->words->pdata, .rows = ROOT + 1};
    uint32_t width = classify(&plan, list->words->len);
    size_t rows = MIN(plan.most_rows, most_cells / width);
    if (rows < MIN(plan.most_rows, list->words->len + ROOT + 1))
        return NULL;
    plan.most_rows = rows;

    TsrBlockAutomaton *automaton = g_malloc(sizeof *automaton + rows * width * sizeof(uint32_t));
    automaton->width = width;
    for (size_t byte = 0; byte < G_N_ELEMENTS(automaton->classes); byte++)
        automaton->classes[byte] =
            plan.folded_classes[byte < G_N_ELEMENTS(list->ascii_folds) ? list->ascii_folds[byte]
                                                                       : byte];
    for (uint32_t cell = 0; cell < (ROOT + 1) * width; cell++)
        automaton->cells[cell] = cell - cell % width;
    plan.automaton = automaton;
    plan.starts = g_new(Start, rows);
    plan.starts[ROOT] = (Start){0, list->words->len};
    for (size_t row = ROOT; row < plan.rows; row++)
        fill_row(&plan, row);
    g_free(plan.starts);
    return automaton;
}

static inline size_t step(const TsrBlockAutomaton *automaton, size_t state, char byte)
{
    return automaton->cells[state + automaton->classes[(unsigned char)byte]];
}

static inline TsrBlockVerdict verdict_of(size_t state, size_t root)
{
    return (state > 0) + (state >= root);
}

TsrBlockVerdict tsr_block_automaton_judge(const TsrBlockAutomaton *automaton, const char *code,
                                          size_t length)
{
    size_t root = ROOT * automaton->width;
    size_t state = root;
    for (size_t i = 0; i < length && state >= root; i++)
        state = step(automaton, state, code[i]);
    return verdict_of(state, root);
}

void tsr_block_automaton_judge_lines(const TsrBlockAutomaton *automaton, const char *lines,
                                     size_t length, size_t count, uint8_t *verdicts)
{
    size_t root = ROOT * automaton->width;
    for (; count >= ABREAST; count -= ABREAST, lines += ABREAST * length) {
        size_t states[ABREAST];
#pragma GCC unroll 8
        for (size_t i = 0; i < ABREAST; i++)
            states[i] = root;
        for (const char *at = lines; at < lines + length - 1; at++) {
#pragma GCC unroll 8
            for (size_t i = 0; i < ABREAST; i++)
                states[i] = step(automaton, states[i], at[i * length]);
        }
#pragma GCC unroll 8
        for (size_t i = 0; i < ABREAST; i++)
            *verdicts++ = verdict_of(states[i], root);
    }
    for (; count > 0; count--, lines += length)
        *verdicts++ = tsr_block_automaton_judge(automaton, lines, length - 1);
}
