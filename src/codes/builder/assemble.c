#include "codes/builder/assemble.h"

#include <string.h>

#include "codes/text/read.h"
#include "codes/text/spelling.h"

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
    shape->space = tsr_shape_divide_space(shape, 1);
    shape->pattern = describe_pattern(shape);
    shape->reader = tsr_reader_new(shape);
    shape->spelling = tsr_spelling_new(shape);
    return shape;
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
