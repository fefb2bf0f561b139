#include "dice/dice.h"

#include "base/abort.h"
#include "dice/count.h"
#include "dice/parse.h"
#include "dice/spell.h"

static void clear_dice(void *memory)
{
    TsrDice *dice = memory;
    tsr_term_free(dice->sum);
    g_ptr_array_unref(dice->pools);
    g_free(dice->notation);
}

TsrDice *tsr_dice_new(const char *notation, size_t *place, TsrError *error)
{
    size_t fault = 0;
    TsrDice *dice = g_atomic_rc_box_new0(TsrDice);
    dice->pools = g_ptr_array_new();
    dice->sum = tsr_term_parse(notation, dice->pools, &fault, error);
    if (!dice->sum || !tsr_term_check_rerolls(dice->sum, &fault, error)) {
        if (place)
            *place = fault;
        tsr_dice_free(dice);
        return NULL;
    }
    for (guint i = 0; i < dice->pools->len; i++)
        dice->count += ((const TsrDicePool *)dice->pools->pdata[i])->count;
    dice->notation = tsr_term_spell(dice->sum, NULL);
    return dice;
}

void tsr_dice_free(TsrDice *dice)
{
    if (dice)
        g_atomic_rc_box_release_full(dice, clear_dice);
}

const char *tsr_dice_notation(const TsrDice *dice)
{
    return dice->notation;
}

size_t tsr_dice_count(const TsrDice *dice)
{
    return dice->count;
}

size_t tsr_dice_pool(const TsrDice *dice, size_t die)
{
    TSR_ASSERT(die < dice->count);
    size_t low = 0;
    size_t high = dice->pools->len;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        const TsrDicePool *pool = dice->pools->pdata[middle];
        if (pool->first <= die)
            low = middle;
        else
            high = middle;
    }
    return low;
}

const TsrDicePool *tsr_dice_pool_of(const TsrDice *dice, size_t die)
{
    return dice->pools->pdata[tsr_dice_pool(dice, die)];
}

TsrDieKind tsr_dice_kind(const TsrDice *dice, size_t die)
{
    return tsr_dice_pool_of(dice, die)->kind;
}

size_t tsr_dice_sides(const TsrDice *dice, size_t die)
{
    return tsr_dice_pool_of(dice, die)->sides;
}
