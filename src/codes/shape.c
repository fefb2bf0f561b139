#include "codes/shape.h"

#include <gmp.h>
#include <math.h>
#include <string.h>

#include "codes/read.h"
#include "codes/spell.h"

/* Reducing 64 random bits to a range of this size has a bias under 2^-24. */
#define LARGEST_GROUP (UINT64_C(1) << 40)

static uint64_t saturating_product(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

static void add_group(TsrShape *shape, unsigned first, unsigned slots)
{
    uint64_t size = 1;
    for (unsigned i = 0; i < slots; i++)
        size *= shape->elements->len;
    shape->groups[shape->group_count++] = (TsrGroup){first, slots, size};
    shape->size = saturating_product(shape->size, size);
}

static void divide_into_groups(TsrShape *shape)
{
    unsigned widest = 0;
    for (uint64_t size = shape->elements->len; size <= LARGEST_GROUP && widest < shape->slots;
         size *= shape->elements->len)
        widest++;

    unsigned permuted = MIN(shape->slots, 2 * widest);
    shape->size = 1;
    add_group(shape, 0, permuted / 2);
    add_group(shape, permuted / 2, permuted - permuted / 2);
    shape->capacity = shape->size;
    for (unsigned first = permuted; first < shape->slots; first += widest)
        add_group(shape, first, MIN(widest, shape->slots - first));
}

static size_t longest_line(const TsrShape *shape)
{
    size_t element = 0;
    for (guint i = 0; i < shape->elements->len; i++)
        element = MAX(element, strlen(tsr_shape_element(shape, i)));
    size_t line = shape->columns * element + 1;
    for (guint i = 0; i < shape->gaps->len; i++)
        line += strlen(tsr_shape_gap(shape, i));
    return line;
}

static char *describe_pattern(const TsrShape *shape)
{
    GString *pattern = g_string_new(NULL);
    for (guint i = 0; i < shape->gaps->len; i++) {
        if (i > 0)
            g_string_append_c(pattern, '#');
        for (const char *at = tsr_shape_gap(shape, i); *at; at++) {
            if (*at == '#' || *at == '\\')
                g_string_append_c(pattern, '\\');
            g_string_append_c(pattern, *at);
        }
    }
    return g_string_free(pattern, FALSE);
}

/* The space over `divisor`, to the nearest whole number and at least 1. */
static char *divide_space(const TsrShape *shape, uint64_t divisor)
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

TsrShape *tsr_shape_assemble(GPtrArray *elements, GPtrArray *gaps, unsigned flags)
{
    TsrShape *shape = g_new0(TsrShape, 1);
    atomic_init(&shape->holds, 1);
    shape->flags = flags;
    shape->elements = elements;
    shape->gaps = gaps;
    shape->notes = g_ptr_array_new_with_free_func(g_free);
    shape->columns = gaps->len - 1;
    shape->slots = shape->columns - (flags & TSR_SHAPE_CHECK_CHAR ? 1 : 0);
    divide_into_groups(shape);
    shape->longest = longest_line(shape);
    shape->space = divide_space(shape, 1);
    shape->pattern = describe_pattern(shape);
    shape->reader = tsr_reader_new(shape);
    shape->spelling = tsr_spelling_new(shape);
    return shape;
}

void tsr_shape_exclude(TsrShape *shape, const char *code)
{
    if (!shape->excluded) {
        shape->excluded = g_hash_table_new(g_str_hash, g_str_equal);
        shape->excluded_text = g_string_chunk_new(1 << 16);
    }
    g_hash_table_add(shape->excluded, g_string_chunk_insert(shape->excluded_text, code));
}

TsrShape *tsr_shape_ref(const TsrShape *shape)
{
    TsrShape *held = (TsrShape *)shape;
    atomic_fetch_add(&held->holds, 1);
    return held;
}

void tsr_shape_free(TsrShape *shape)
{
    if (!shape || atomic_fetch_sub(&shape->holds, 1) > 1)
        return;
    tsr_spelling_free(shape->spelling);
    tsr_reader_free(shape->reader);
    tsr_block_list_free(shape->blocked);
    g_clear_pointer(&shape->excluded, g_hash_table_unref);
    g_clear_pointer(&shape->excluded_text, g_string_chunk_free);
    g_ptr_array_unref(shape->notes);
    g_ptr_array_unref(shape->gaps);
    g_ptr_array_unref(shape->elements);
    g_free(shape->pattern);
    g_free(shape->space);
    g_free(shape);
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
    return divide_space(shape, MAX(count, 1));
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
