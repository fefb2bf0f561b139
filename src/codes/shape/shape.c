#include "codes/shape/shape.h"

#include <gmp.h>
#include <math.h>

char *tsr_shape_divide_space(const TsrShape *shape, uint64_t divisor)
{
    mpz_t space;
    mpz_t count;
    mpz_inits(space, count, NULL);
    mpz_ui_pow_ui(space, shape->elements->len, shape->slots);
    mpz_import(count, 1, 1, sizeof divisor, 0, 0, &divisor);
    mpz_mul_2exp(space, space, 1);
    mpz_add(space, space, count);
    mpz_mul_2exp(count, count, 1);
    mpz_fdiv_q(space, space, count);
    if (mpz_sgn(space) == 0)
        mpz_set_ui(space, 1);
    char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(space, 10) + 2), 10, space);
    mpz_clears(space, count, NULL);
    return digits;
}

void tsr_shape_exclude(TsrShape *shape, const char *code)
{
    if (!shape->excluded) {
        shape->excluded = g_hash_table_new(g_str_hash, g_str_equal);
        shape->excluded_text = g_string_chunk_new(1 << 16);
    }
    g_hash_table_add(shape->excluded, g_string_chunk_insert(shape->excluded_text, code));
}

size_t tsr_shape_element_count(const TsrShape *shape)
{
    return shape->elements->len;
}

const char *tsr_shape_element(const TsrShape *shape, size_t index)
{
    return index < shape->elements->len ? g_ptr_array_index(shape->elements, index) : NULL;
}

size_t tsr_shape_slot_count(const TsrShape *shape)
{
    return shape->slots;
}

const char *tsr_shape_pattern(const TsrShape *shape)
{
    return shape->pattern;
}

unsigned tsr_shape_flags(const TsrShape *shape)
{
    return shape->flags;
}

bool tsr_shape_has_filters(const TsrShape *shape)
{
    return shape->blocked || shape->excluded || (shape->flags & TSR_SHAPE_SPREADSHEET_SAFE);
}

const char *tsr_shape_note(const TsrShape *shape, size_t index)
{
    return index < shape->notes->len ? g_ptr_array_index(shape->notes, index) : NULL;
}

const char *tsr_shape_space(const TsrShape *shape)
{
    return shape->space;
}

uint64_t tsr_shape_capacity(const TsrShape *shape)
{
    return shape->capacity;
}

char *tsr_shape_guess_odds(const TsrShape *shape, uint64_t count)
{
    return tsr_shape_divide_space(shape, MAX(count, 1));
}

/* With i of N codes found, the next costs i / (N - i) duplicates on average. The sum is taken term
 * by term where the terms are few or steep, and as an integral between. */
double tsr_shape_expected_duplicates(const TsrShape *shape, uint64_t count)
{
    enum {
        EXACT_TERMS = 256
    };
    double space = pow(shape->elements->len, shape->slots);
    uint64_t found = MIN(count, shape->size);
    double sum = 0;
    while (found > 0 && (found <= EXACT_TERMS || shape->size - found < EXACT_TERMS)) {
        found--;
        sum += (double)found / (shape->size < UINT64_MAX ? (double)(shape->size - found) : space);
    }
    double k = (double)found;
    if (k < space * 1e-4)
        return sum + k * (k - 1) / (2 * space) * (1 + (2 * k - 1) / (3 * space));
    return sum + space * log1p(k / (space - k + 0.5)) - k;
}
