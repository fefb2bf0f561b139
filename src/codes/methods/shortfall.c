#include "codes/methods/shortfall.h"

#include <inttypes.h>

#include "base/error.h"

enum {
    PATIENCE_BYTES = 64 << 20,
    FIRST_CODE_BYTES = 128 << 20,
    SHORT_CODE = 16,
};

uint64_t tsr_shape_patience(const TsrShape *shape)
{
    if (shape->size <= TSR_SMALL_SPACE)
        return TSR_SMALL_SPACE;
    return PATIENCE_BYTES / MAX(shape->longest, SHORT_CODE);
}

void tsr_drought_note(TsrDrought *drought, const TsrChunk *chunk)
{
    drought->tried += chunk->tried;
    drought->spelled += chunk->spelled;
    if (chunk->count > 0)
        *drought = (TsrDrought){.follows_a_code = true};
}

bool tsr_drought_is_hopeless(TsrDrought drought, const TsrShape *shape)
{
    if (drought.tried >= tsr_shape_patience(shape))
        return true;
    return !drought.follows_a_code && shape->longest > TSR_LONG_CODE &&
           drought.spelled >= FIRST_CODE_BYTES / shape->longest;
}

static bool fall_short(const char *bound, uint64_t count, const char *one, const char *many,
                       uint64_t wanted, TsrError *error)
{
    g_autofree char *asked = wanted == TSR_CODES_ALL
                                 ? g_strdup("")
                                 : g_strdup_printf(", and you asked for %" PRIu64, wanted);
    return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "%s%" PRIu64 " %s%s", count > 0 ? bound : "", count,
                    count == 1 ? one : many, asked);
}

bool tsr_fail_small_space(uint64_t size, uint64_t wanted, TsrError *error)
{
    return fall_short("only ", size, "code of this shape exists", "codes of this shape exist",
                      wanted, error);
}

bool tsr_fail_too_few_pass(uint64_t passed, uint64_t wanted, TsrError *error)
{
    return fall_short("only ", passed, "code passes the filters", "codes pass the filters", wanted,
                      error);
}

bool tsr_fail_too_few_left(uint64_t left, uint64_t wanted, TsrError *error)
{
    return fall_short("only ", left, "code is left", "codes are left", wanted, error);
}

bool tsr_fail_at_most_left(uint64_t left, uint64_t wanted, TsrError *error)
{
    return fall_short("at most ", left, "code is left", "codes are left", wanted, error);
}

bool tsr_fail_drought(uint64_t passed, uint64_t drought, TsrError *error)
{
    return TSR_FAIL(error, TSR_ERROR_EXHAUSTED,
                    "gave up after %" PRIu64 " %s: the filters left out the next %" PRIu64
                    " in a row",
                    passed, passed == 1 ? "code" : "codes", drought);
}
