#include "codes/text/batch.h"

enum {
    BATCH_BYTES = 32 << 10,
};

TsrBatch *tsr_batch_new(const TsrShape *shape, size_t most)
{
    size_t code_bytes =
        shape->group_count * sizeof(TsrAesBlock) + shape->columns * sizeof(TsrDigit);
    TsrBatch *batch = g_new0(TsrBatch, 1);
    batch->shape = shape;
    batch->room = MIN(MIN(most, TSR_BATCH_CODES), BATCH_BYTES / code_bytes);
    batch->groups = g_new0(TsrAesBlock, (shape->group_count + 1) * batch->room);
    batch->spare = tsr_batch_group(batch, shape->group_count);
    batch->digits = g_new(TsrDigit, shape->columns * batch->room);
    batch->folded = g_malloc(tsr_block_scratch_size(shape->longest));
    for (unsigned half = 0;
         half < 2 && tsr_shape_can_screen(shape) && shape->longest > TSR_LONG_CODE; half++)
        batch->halves[half] = g_malloc0(shape->groups[half].size);
    return batch;
}

void tsr_batch_free(TsrBatch *batch)
{
    if (!batch)
        return;
    g_free(batch->groups);
    g_free(batch->digits);
    g_free(batch->folded);
    g_free(batch->halves[0]);
    g_free(batch->halves[1]);
    g_free(batch);
}

void tsr_batch_set_places(TsrBatch *batch, const uint32_t *places, size_t count)
{
    uint64_t size = batch->shape->groups[1].size;
    TsrAesBlock *first = tsr_batch_group(batch, 0);
    TsrAesBlock *second = tsr_batch_group(batch, 1);
    for (size_t i = 0; i < count; i++) {
        tsr_aes_block_set_low(&first[i], places[i] / size);
        tsr_aes_block_set_low(&second[i], places[i] % size);
    }
}
