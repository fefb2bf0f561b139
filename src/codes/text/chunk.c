#include "codes/text/chunk.h"

#include "codes/text/filter.h"
#include "codes/text/spell.h"

enum {
    CHUNK_BYTES = 256 << 10,
    ALL_CHUNKS_BYTES = 8 << 20,
};

void tsr_chunk_append(TsrChunk *chunk, TsrRack *rack, size_t count)
{
    chunk->tried += count;
    count = tsr_rack_screen(rack, count);
    chunk->spelled += count;
    char *lines = chunk->text + chunk->size;
    size_t size = tsr_spell_rack(rack, count, lines);
    chunk->count += tsr_rack_filter(rack, lines, &size, count);
    chunk->size += size;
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
