#include "codes/methods/budget.h"

#include "base/error.h"

static char *describe_size(__uint128_t bytes)
{
    g_autofree char *size =
        g_format_size_full((uint64_t)MIN(bytes, UINT64_MAX), G_FORMAT_SIZE_IEC_UNITS);
    GString *text = g_string_new(size);
    g_string_replace(text, "\u00A0", " ", 0);
    return g_string_free(text, FALSE);
}

void *tsr_budget_allocate(__uint128_t bytes, uint64_t held, uint64_t budget, const char *method,
                          TsrError *error)
{
    bool allowed = bytes + held <= MIN(budget, SIZE_MAX);
    void *memory = allowed ? g_try_malloc0((size_t)bytes) : NULL;
    if (memory)
        return memory;
    g_autofree char *needed = describe_size(bytes + held);
    g_autofree char *limit = describe_size(budget);
    if (allowed)
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s needs %s, which the system refused", method,
                      needed);
    else if (bytes > UINT64_MAX || g_str_equal(needed, limit))
        tsr_error_set(error, TSR_ERROR_LIMIT,
                      "%s needs more than the memory budget of %s; permute needs almost none",
                      method, limit);
    else
        tsr_error_set(error, TSR_ERROR_LIMIT,
                      "%s needs %s, over the memory budget of %s; permute needs almost none",
                      method, needed, limit);
    return NULL;
}
