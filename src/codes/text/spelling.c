#include "codes/text/spelling.h"

#include <string.h>

static void lay_out_pieces(TsrSpelling *spelling, const TsrShape *shape)
{
    size_t count = shape->elements->len + shape->gaps->len;
    TsrPiece *pieces = g_new0(TsrPiece, count);
    spelling->texts = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        const char *text = i < shape->elements->len
                               ? tsr_shape_element(shape, i)
                               : tsr_shape_gap(shape, i - shape->elements->len);
        g_string_append(spelling->texts, text);
        pieces[i].size = strlen(text) + (i == count - 1);
    }
    g_string_append_printf(spelling->texts, "\n%*s", TSR_SPELL_OVERRUN, "");
    const char *text = spelling->texts->str;
    for (size_t i = 0; i < count; text += pieces[i++].size)
        pieces[i].text = text;
    spelling->elements = pieces;
    spelling->gaps = pieces + shape->elements->len;
}

static void lay_out_line(TsrSpelling *spelling, const TsrShape *shape)
{
    size_t count = shape->elements->len;
    for (size_t i = 0; i < count; i++)
        if (spelling->elements[i].size != 1)
            return;
    spelling->singles = spelling->texts->str;
    memcpy(spelling->steps, spelling->singles, count);
    for (size_t i = count; i-- > 16;)
        spelling->steps[i] ^= spelling->singles[i - 16];
    spelling->pairs = g_malloc_n(count * count, sizeof *spelling->pairs);
    for (size_t i = 0; i < count * count; i++) {
        spelling->pairs[i][0] = spelling->singles[i / count];
        spelling->pairs[i][1] = spelling->singles[i % count];
    }
    GString *line = g_string_new(NULL);
    for (unsigned column = 0; column <= shape->columns; column++) {
        g_string_append_len(line, spelling->gaps[column].text, (gssize)spelling->gaps[column].size);
        if (column < shape->columns) {
            spelling->offsets[column] = line->len;
            g_string_append_c(line, '#');
        }
    }
    spelling->line = g_string_free(line, FALSE);
}

static void find_places(TsrSpelling *spelling, TsrGroup group, uint64_t radix)
{
    for (unsigned slot = group.first; slot < group.first + group.slots; slot++) {
        group.size /= radix;
        spelling->inverse_places[slot] = 1 / (double)group.size;
    }
}

TsrSpelling *tsr_spelling_new(const TsrShape *shape)
{
    TsrSpelling *spelling = g_new0(TsrSpelling, 1);
    for (unsigned i = 0; i < shape->group_count; i++) {
        spelling->reciprocals[i] = tsr_reciprocal_of(shape->groups[i].size);
        find_places(spelling, shape->groups[i], shape->elements->len);
    }
    lay_out_pieces(spelling, shape);
    lay_out_line(spelling, shape);
    return spelling;
}

void tsr_spelling_free(TsrSpelling *spelling)
{
    g_string_free(spelling->texts, TRUE);
    g_free(spelling->elements);
    g_free(spelling->line);
    g_free(spelling->pairs);
    g_free(spelling);
}
