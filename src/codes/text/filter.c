#include "codes/text/filter.h"

#include <string.h>

#include "codes/shape/spreadsheet.h"

enum {
    HALF_UNSEEN,
    HALF_CLEAN,
    HALF_BLOCKED,
};

static bool allows(TsrRack *rack, const char *code, bool suspect)
{
    const TsrShape *shape = rack->shape;
    if ((shape->flags & TSR_SHAPE_SPREADSHEET_SAFE) && tsr_spreadsheet_would_change(code))
        return false;
    if (suspect && tsr_block_list_finds(shape->blocked, code, rack->folded))
        return false;
    return !shape->excluded || !g_hash_table_contains(shape->excluded, code);
}

/* `length` counts the line end. */
static bool allows_line(TsrRack *rack, char *line, size_t length, TsrBlockVerdict verdict)
{
    if (verdict == TSR_CODE_BLOCKED)
        return false;
    line[length - 1] = '\0';
    bool allowed = allows(rack, line, verdict == TSR_CODE_SUSPECT);
    line[length - 1] = '\n';
    return allowed;
}

static size_t filter_each_line(TsrRack *rack, char *lines, size_t *size)
{
    size_t kept = 0;
    char *out = lines;
    for (char *line = lines, *end = lines + *size, *next; line < end; line = next) {
        next = (char *)memchr(line, '\n', (size_t)(end - line)) + 1;
        size_t length = (size_t)(next - line);
        TsrBlockVerdict verdict = rack->shape->blocked ? TSR_CODE_SUSPECT : TSR_CODE_CLEAN;
        if (rack->automaton)
            verdict = tsr_block_automaton_judge(rack->automaton, line, length - 1);
        if (allows_line(rack, line, length, verdict)) {
            memmove(out, line, length);
            out += length;
            kept++;
        }
    }
    *size = (size_t)(out - lines);
    return kept;
}

/* For lines of one length. They are judged together, and moved in runs. */
static size_t filter_even_lines(TsrRack *rack, char *lines, size_t *size, size_t count)
{
    const TsrShape *shape = rack->shape;
    size_t length = shape->longest;
    bool only_blocks = !shape->excluded && !(shape->flags & TSR_SHAPE_SPREADSHEET_SAFE);
    uint8_t verdicts[TSR_RACK_CODES];
    tsr_block_automaton_judge_lines(rack->automaton, lines, length, count, verdicts);
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < count; first = ++end) {
        while (end < count && ((only_blocks && verdicts[end] == TSR_CODE_CLEAN) ||
                               allows_line(rack, lines + end * length, length, verdicts[end])))
            end++;
        memmove(lines + kept * length, lines + first * length, (end - first) * length);
        kept += end - first;
    }
    *size = kept * length;
    return kept;
}

size_t tsr_rack_filter(TsrRack *rack, char *lines, size_t *size, size_t count)
{
    if (!tsr_shape_has_filters(rack->shape))
        return count;
    if (rack->automaton && *size == count * rack->shape->longest)
        return filter_even_lines(rack, lines, size, count);
    return filter_each_line(rack, lines, size);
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
