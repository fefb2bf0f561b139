#include "codes/text/filter.h"

#include "codes/shape/spreadsheet.h"

enum {
    HALF_UNSEEN,
    HALF_CLEAN,
    HALF_BLOCKED,
};

bool tsr_rack_allows(TsrRack *rack, const char *code)
{
    const TsrShape *shape = rack->shape;
    if ((shape->flags & TSR_SHAPE_SPREADSHEET_SAFE) && tsr_spreadsheet_would_change(code))
        return false;
    if (shape->blocked && tsr_block_list_finds(shape->blocked, code, rack->folded))
        return false;
    return !shape->excluded || !g_hash_table_contains(shape->excluded, code);
}

/* Whether a half's elements, with the fixed text among and around them, hold a blocked word. */
static bool is_blocked_half(const TsrShape *shape, unsigned half, uint64_t number, char *scratch)
{
    TsrGroup group = shape->groups[half];
    uint64_t radix = shape->elements->len;
    g_autoptr(GString) text = g_string_new(tsr_shape_gap(shape, group.first));
    for (unsigned slot = group.first; slot < group.first + group.slots; slot++) {
        group.size /= radix;
        g_string_append(text, tsr_shape_element(shape, number / group.size % radix));
        g_string_append(text, tsr_shape_gap(shape, slot + 1));
    }
    return tsr_block_list_finds(shape->blocked, text->str, scratch);
}

bool tsr_shape_blocks_a_half(const TsrShape *shape)
{
    g_autofree char *scratch = g_malloc(tsr_block_scratch_size(shape->longest));
    for (unsigned half = 0; half < 2 && tsr_shape_can_screen(shape); half++) {
        uint64_t number = 0;
        while (is_blocked_half(shape, half, number, scratch))
            if (++number == shape->groups[half].size)
                return true;
    }
    return false;
}

static bool has_clean_half(TsrRack *rack, unsigned half, size_t code)
{
    uint64_t number = tsr_aes_block_low(&tsr_rack_group(rack, half)[code]);
    uint8_t *known = &rack->halves[half][number];
    if (*known == HALF_UNSEEN)
        *known =
            is_blocked_half(rack->shape, half, number, rack->folded) ? HALF_BLOCKED : HALF_CLEAN;
    return *known == HALF_CLEAN;
}

size_t tsr_rack_screen(TsrRack *rack, size_t count)
{
    if (!rack->halves[0])
        return count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!has_clean_half(rack, 0, i) || !has_clean_half(rack, 1, i))
            continue;
        for (unsigned half = 0; half < 2; half++)
            tsr_rack_group(rack, half)[kept] = tsr_rack_group(rack, half)[i];
        kept++;
    }
    return kept;
}
