#include "codes/text/chunk.h"

#include <string.h>

#include "codes/text/filter.h"
#include "codes/text/spell.h"

enum {
    CHUNK_BYTES = 256 << 10,
    ALL_CHUNKS_BYTES = 8 << 20,
};

/* Keeps what passes of the `size` bytes that follow the chunk's text. */
static void keep_allowed(TsrRack *rack, size_t size, TsrChunk *chunk)
{
    char *line = chunk->text + chunk->size;
    for (const char *end = line + size; line < end;) {
        char *line_end = memchr(line, '\n', (size_t)(end - line));
        *line_end = '\0';
        bool allowed = tsr_rack_allows(rack, line);
        *line_end++ = '\n';
        if (allowed) {
            memmove(chunk->text + chunk->size, line, (size_t)(line_end - line));
            chunk->size += (size_t)(line_end - line);
            chunk->count++;
        }
        line = line_end;
    }
}

void tsr_chunk_append(TsrChunk *chunk, TsrRack *rack, size_t count)
{
    chunk->tried += count;
    count = tsr_rack_screen(rack, count);
    chunk->spelled += count;
    size_t size = tsr_spell_rack(rack, count, chunk->text + chunk->size);
    if (tsr_shape_has_filters(rack->shape)) {
        keep_allowed(rack, size, chunk);
    } else {
        chunk->size += size;
        chunk->count += count;
    }
}

void tsr_chunk_init(TsrChunk *chunk, const TsrShape *shape, uint64_t most, size_t ways)
{
    size_t room = MIN(CHUNK_BYTES, ALL_CHUNKS_BYTES / ways) / shape->longest;
    if (room > TSR_RACK_CODES)
        room -= room % TSR_RACK_CODES;
    room = MAX(MIN(room, most), 1);
    *chunk = (TsrChunk){g_malloc(room * shape->longest + TSR_SPELL_OVERRUN), room};
}

void tsr_chunk_clear(TsrChunk *chunk)
{
    g_clear_pointer(&chunk->text, g_free);
}
