/* Dice notation as a tree of terms. */
#ifndef TSR_DICE_TERM_H
#define TSR_DICE_TERM_H

#include <glib.h>
#include <tessera/dice.h>

/* Together these keep every total under 2^53. */
enum {
    TSR_DICE_MOST_BYTES = 4096,
    TSR_DICE_MOST_DEPTH = 32,
    TSR_DICE_MOST_DICE = 1000000,
    TSR_DICE_MOST_NUMBER = 1000000000,
};

/* What `ur-masters` scores when no marked tip is on top. */
enum {
    TSR_MASTERS_BLANK_SCORE = 4
};

typedef struct {
    TsrDieKind kind;
    size_t first; /* the number of its first die */
    size_t count;
    size_t sides;
    int64_t *values; /* of each side; NULL for a numbered die */
    size_t kept;
    bool keeps_lowest;
    char *notation;
} TsrDicePool;

typedef enum {
    TSR_TERM_NUMBER,
    TSR_TERM_POOL,
    TSR_TERM_MASTERS, /* a pool in which a total of 0 scores TSR_MASTERS_BLANK_SCORE */
    TSR_TERM_SUM,
    TSR_TERM_ABS,
    TSR_TERM_REROLL,
} TsrTermKind;

typedef struct TsrTerm {
    TsrTermKind kind;
    size_t place;  /* in bytes */
    size_t column; /* in characters, from 1 */
    bool subtracted;
    int64_t number;
    TsrDicePool pool;
    GPtrArray *parts;      /* of a sum */
    struct TsrTerm *inner; /* of abs and reroll */
    GArray *refused;       /* of reroll: int64_t, rising */
} TsrTerm;

void tsr_term_free(TsrTerm *term);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTerm, tsr_term_free)

/* Is this a total that the reroll throws again? */
bool tsr_term_refuses(const TsrTerm *reroll, int64_t total);

/* A GCompareFunc for int64_t. */
int tsr_compare_values(const void *a, const void *b);

static inline int64_t tsr_dice_pool_value(const TsrDicePool *pool, size_t side)
{
    return pool->values ? pool->values[side] : (int64_t)side + 1;
}

typedef struct {
    uint32_t side; /* the one on top, from 0 */
    bool kept;
} TsrThrownDie;

#endif
