#include "codes/text/rack.h"

enum {
    RACK_BYTES = 32 << 10,
};

TsrRack *tsr_rack_new(const TsrShape *shape, size_t most)
{
    size_t code_bytes =
        shape->group_count * sizeof(TsrAesBlock) + shape->columns * sizeof(TsrDigit);
    TsrRack *rack = g_new0(TsrRack, 1);
    rack->shape = shape;
    rack->room = MIN(MIN(most, TSR_RACK_CODES), RACK_BYTES / code_bytes);
    rack->groups = g_new0(TsrAesBlock, (shape->group_count + 1) * rack->room);
    rack->spare = tsr_rack_group(rack, shape->group_count);
    rack->digits = g_new(TsrDigit, shape->columns * rack->room);
    rack->folded = g_malloc(tsr_block_scratch_size(shape->longest));
    for (unsigned half = 0;
         half < 2 && tsr_shape_can_screen(shape) && shape->longest > TSR_LONG_CODE; half++)
        rack->halves[half] = g_malloc0(shape->groups[half].size);
    return rack;
}

void tsr_rack_free(TsrRack *rack)
{
    if (!rack)
        return;
    g_free(rack->groups);
    g_free(rack->digits);
    g_free(rack->folded);
    g_free(rack->halves[0]);
    g_free(rack->halves[1]);
    g_free(rack);
}

void tsr_rack_set_places(TsrRack *rack, const uint32_t *places, size_t count)
{
    uint64_t size = rack->shape->groups[1].size;
    TsrAesBlock *first = tsr_rack_group(rack, 0);
    TsrAesBlock *second = tsr_rack_group(rack, 1);
    for (size_t i = 0; i < count; i++) {
        tsr_aes_block_set_low(&first[i], places[i] / size);
        tsr_aes_block_set_low(&second[i], places[i] % size);
    }
}
