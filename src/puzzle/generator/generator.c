/* Levels are found by climbing: vary a candidate, and keep the change unless it makes the level
 * shorter, unsolvable or too long. What a seed gives depends on every number here. */
#include "base/error.h"
#include "puzzle/generator/candidate.h"
#include "puzzle/generator/review.h"
#include "puzzle/rules.h"

enum {
    MOST_BOARDS = 30000,
    PATIENCE = 400, /* boards without a gain, before a climb starts afresh */
    MOST_MOVES = 1000,
};

struct TsrGenerator {
    int width, height;
    TsrMechanic mechanic;
    int least, most;
    int blocks;
};

/* One call of tsr_generator_make(). */
typedef struct {
    const TsrGenerator *wanted;
    TsrRandom *random;
    TsrProgressFunc progress;
    void *data;
    TsrReviewer reviewer;
    int tried;
    int longest;
} Hunt;

TsrGenerator *tsr_generator_new(void)
{
    TsrGenerator *generator = g_new(TsrGenerator, 1);
    *generator = (TsrGenerator){.width = 6, .height = 6, .least = 8, .most = 14};
    return generator;
}

void tsr_generator_free(TsrGenerator *generator)
{
    g_free(generator);
}

void tsr_generator_set_size(TsrGenerator *generator, int width, int height)
{
    generator->width = width;
    generator->height = height;
}

void tsr_generator_set_mechanic(TsrGenerator *generator, TsrMechanic mechanic)
{
    generator->mechanic = mechanic;
}

void tsr_generator_set_moves(TsrGenerator *generator, int least, int most)
{
    generator->least = least;
    generator->most = most;
}

void tsr_generator_set_blocks(TsrGenerator *generator, int blocks)
{
    generator->blocks = blocks;
}

static int fewest_blocks(const TsrGenerator *wanted)
{
    return wanted->mechanic == TSR_MECHANIC_STANDARD ? 1 : 2;
}

static int block_count(const TsrGenerator *wanted)
{
    if (wanted->blocks)
        return wanted->blocks;
    if (wanted->most <= 3)
        return fewest_blocks(wanted);
    return wanted->most <= 10 ? 2 : 3;
}

static bool check(const TsrGenerator *wanted, TsrError *error)
{
    if (MIN(wanted->width, wanted->height) < TSR_GENERATOR_MIN_SIDE ||
        MAX(wanted->width, wanted->height) > TSR_GENERATOR_MAX_SIDE)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "cannot generate a board of %d × %d; each side must be from %d to %d",
                        wanted->width, wanted->height, TSR_GENERATOR_MIN_SIDE,
                        TSR_GENERATOR_MAX_SIDE);
    if ((unsigned)wanted->mechanic > TSR_MECHANIC_WILDCARD)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "there is no mechanic %u", wanted->mechanic);
    if (wanted->least < 1 || wanted->least > wanted->most || wanted->most > MOST_MOVES)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "cannot generate a level of %d to %d moves; the range must rise, and lie "
                        "within 1 to %d",
                        wanted->least, wanted->most, MOST_MOVES);
    if (block_count(wanted) < fewest_blocks(wanted) ||
        block_count(wanted) > TSR_GENERATOR_MAX_BLOCKS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "this mechanic takes %d to %d blocks, not %d",
                        fewest_blocks(wanted), TSR_GENERATOR_MAX_BLOCKS, wanted->blocks);
    return true;
}

static bool report_progress(void *data)
{
    const Hunt *hunt = data;
    return !hunt->progress || hunt->progress((uint64_t)hunt->tried, MOST_BOARDS, hunt->data);
}

static bool may_go_on(Hunt *hunt)
{
    if (hunt->reviewer.error.code == TSR_OK && !report_progress(hunt))
        tsr_error_set(&hunt->reviewer.error, TSR_ERROR_CANCELLED, "the search was cancelled");
    return hunt->reviewer.error.code == TSR_OK && hunt->tried < MOST_BOARDS;
}

/* Climbs from a fresh candidate towards a number of moves drawn from the range. If it stalls short
 * of that, the longest good level that it passed within the range will do. */
static TsrBoard *climb(Hunt *hunt)
{
    const TsrGenerator *wanted = hunt->wanted;
    int span = wanted->most - wanted->least + 1;
    int target = wanted->least + (int)tsr_random_below(hunt->random, (uint64_t)span);
    TsrCandidate candidate = tsr_candidate_new(wanted->width, wanted->height, wanted->mechanic,
                                               block_count(wanted), hunt->random);
    TsrBoard *found = NULL;
    int found_moves = wanted->least - 1;
    int height = 0;
    for (int stalled = 0; stalled < PATIENCE && found_moves < target && may_go_on(hunt);
         stalled++) {
        TsrCandidate varied = candidate;
        tsr_candidate_vary(&varied, hunt->random);
        g_autoptr(TsrBoard) board = tsr_candidate_board(&varied);
        int moves = tsr_review_moves(&hunt->reviewer, board, wanted->most);
        hunt->tried++;
        if (moves < height)
            continue;
        if (moves > height)
            stalled = 0;
        candidate = varied;
        height = moves;
        if (moves > found_moves &&
            tsr_review_mechanic_matters(&hunt->reviewer, board, moves, wanted->mechanic) &&
            tsr_review_blocks_matter(&hunt->reviewer, board, moves)) {
            tsr_board_free(found);
            found = g_steal_pointer(&board);
            found_moves = moves;
        }
    }
    hunt->longest = MAX(hunt->longest, height);
    return found;
}

TsrBoard *tsr_generator_make(const TsrGenerator *generator, TsrRandom *random,
                             TsrProgressFunc progress, void *data, TsrError *error)
{
    if (!check(generator, error))
        return NULL;
    Hunt hunt = {generator, random, progress, data, {report_progress, &hunt}};
    g_autoptr(TsrBoard) board = NULL;
    while (!board && may_go_on(&hunt))
        board = climb(&hunt);
    const TsrError *failure = &hunt.reviewer.error;
    if (failure->code != TSR_OK)
        tsr_error_set(error, failure->code, "%s", failure->message);
    else if (!board && hunt.longest < generator->least)
        tsr_error_set(error, TSR_ERROR_EXHAUSTED,
                      "the longest of %d boards took %d moves, not %d; try a larger board, more "
                      "blocks or fewer moves",
                      MOST_BOARDS, hunt.longest, generator->least);
    else if (!board)
        tsr_error_set(error, TSR_ERROR_EXHAUSTED,
                      "in none of %d boards did the mechanic and every block matter; try fewer "
                      "blocks or more moves",
                      MOST_BOARDS);
    return failure->code == TSR_OK ? g_steal_pointer(&board) : NULL;
}
