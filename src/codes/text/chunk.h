/* A chunk is the text that racks are spelled and filtered into. */
#ifndef TSR_CODES_TEXT_CHUNK_H
#define TSR_CODES_TEXT_CHUNK_H

#include "codes/text/rack.h"

/* Lines of text, each a code. */
typedef struct {
    char *text;
    size_t room;      /* for this many codes */
    size_t size;      /* in bytes */
    size_t count;     /* of codes */
    uint64_t tried;   /* the codes that went into it, filtered or not */
    uint64_t spelled; /* those of them that were not ruled out by one half alone */
} TsrChunk;

/* Makes room for `most` codes, or as many as suit the cache when `ways` chunks are in use. */
void tsr_chunk_init(TsrChunk *chunk, const TsrShape *shape, uint64_t most, size_t ways);
void tsr_chunk_clear(TsrChunk *chunk);

static inline void tsr_chunk_empty(TsrChunk *chunk)
{
    *chunk = (TsrChunk){chunk->text, chunk->room};
}

/* Spells the first `count` codes, and adds those that pass the filters. The chunk has room. */
void tsr_chunk_append(TsrChunk *chunk, TsrRack *rack, size_t count);

#endif
