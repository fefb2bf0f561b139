#include "codes/text/rack.h"

enum {
    RACK_BYTES = 32 << 10,
    CACHE_LINE = 64,
    CELLS_PER_CODE = 16, /* of an automaton, which take less time to fill than it saves on a code */
};

TsrRack *tsr_rack_new(const TsrShape *shape, size_t most)
{
    size_t code_bytes =
        shape->group_count * sizeof(TsrAesBlock) + shape->columns * sizeof(TsrDigit);
    TsrRack *rack = g_new0(TsrRack, 1);
    rack->shape = shape;
    size_t fitting = MAX(RACK_BYTES / code_bytes / TSR_RACK_LANES, 1) * TSR_RACK_LANES;
    rack->room = MIN(MIN(most, TSR_RACK_CODES), fitting);
    rack->stride = (rack->room + TSR_RACK_LANES - 1) / TSR_RACK_LANES * TSR_RACK_LANES;
    rack->memory = g_malloc0(rack->stride * (code_bytes + sizeof *rack->spare) + CACHE_LINE);
    rack->groups = (TsrAesBlock *)(rack->memory + -(uintptr_t)rack->memory % CACHE_LINE);
    rack->spare = tsr_rack_group(rack, shape->group_count);
    rack->digits = (TsrDigit *)(rack->spare + rack->stride);
    if (shape->blocked)
        rack->automaton = tsr_block_automaton_new(shape->blocked, most * CELLS_PER_CODE);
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
    g_free(rack->memory);
    g_free(rack->automaton);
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
