/* Finds blocked words in codes. It knows nothing of Unicode but the folds that it is given, so a
 * stored series blocks the same codes for ever. */
#ifndef TSR_CODES_SHAPE_BLOCK_LIST_H
#define TSR_CODES_SHAPE_BLOCK_LIST_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TSR_BLOCK_START_BYTES = sizeof(uint64_t),
};

typedef struct {
    GPtrArray *words;  /* folded, not empty, in order, and none the start of another */
    GHashTable *folds; /* each character that folding changes, to its fold, or to 0 if dropped */
    unsigned char ascii_folds[128];

    /* A bit for the hash of each word's start, which rules out nearly every place in a code. Each
     * word is there twice: cut to TSR_BLOCK_START_BYTES, and, for a first quick look, inverted
     * and cut to the length of the shortest. */
    uint8_t *hints;
    unsigned hint_shift;
    uint64_t masks[TSR_BLOCK_START_BYTES]; /* one for each length of start, the shortest first */
    unsigned mask_count;
} TsrBlockList;

/* Takes over both. The words may come in any order. An ASCII character must fold to ASCII. */
TsrBlockList *tsr_block_list_new(GPtrArray *words, GHashTable *folds);
void tsr_block_list_free(TsrBlockList *list);

/* The bytes of scratch that tsr_block_list_finds() needs for a code of this length. */
static inline size_t tsr_block_scratch_size(size_t length)
{
    return 2 * length + TSR_BLOCK_START_BYTES;
}

bool tsr_block_list_finds(const TsrBlockList *list, const char *code, char *scratch);

#endif
