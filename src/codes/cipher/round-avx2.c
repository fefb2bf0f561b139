#include "codes/cipher/round-avx2.h"

#if TSR_HAS_KERNELS

TSR_AVX2 TSR_SPECIALIZED void add_scaled(const TsrAesBlock *words, TsrAesBlock *numbers,
                                         uint64_t size, bool wide, size_t count)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += 4)
        tsr_add_four_picks(tsr_load_four_lows(words + i), numbers + i, size, wide);
}

TSR_AVX2 void tsr_round_add_avx2(const TsrAesBlock *words, TsrAesBlock *numbers, uint64_t size,
                                 size_t count)
{
    if (size >> 32)
        add_scaled(words, numbers, size, true, count);
    else
        add_scaled(words, numbers, size, false, count);
}

#endif
