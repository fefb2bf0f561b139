#include "codes/shortfall.h"

#include <inttypes.h>

#include "base/error.h"
#include "codes/shape.h"

enum {
    SMALL_SPACE = 1 << 24,
    PATIENCE_BYTES = 64 << 20,
    SHORT_CODE = 16,
};

uint64_t tsr_shape_patience(const TsrShape *shape)
{
    if (shape->size <= SMALL_SPACE)
        return SMALL_SPACE;
    return PATIENCE_BYTES / MAX(shape->longest, SHORT_CODE);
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
