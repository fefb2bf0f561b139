#include "dice/term.h"

#include <stdlib.h>

void tsr_term_free(TsrTerm *term)
{
    if (!term)
        return;
    g_free(term->pool.values);
    g_free(term->pool.notation);
    g_clear_pointer(&term->parts, g_ptr_array_unref);
    g_clear_pointer(&term->refused, g_array_unref);
    tsr_term_free(term->inner);
    g_free(term);
}

int tsr_compare_values(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

bool tsr_term_refuses(const TsrTerm *reroll, int64_t total)
{
    const GArray *refused = reroll->refused;
    return bsearch(&total, refused->data, refused->len, sizeof total, tsr_compare_values) != NULL;
}
