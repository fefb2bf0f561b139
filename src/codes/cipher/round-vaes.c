/* AES two blocks to an instruction, with the arithmetic done before they leave their registers. */
#include "codes/cipher/round-vaes.h"

#include "codes/cipher/round-avx2.h"

#if TSR_HAS_KERNELS

enum {
    PAIRS = TSR_VAES_LANES / 2, /* enough to keep two AES units busy through their latency */
    FOURS = TSR_VAES_LANES / 4,
};

TSR_VAES static inline __m128i load_block(const TsrAesBlock *block)
{
    return _mm_loadu_si128((const __m128i *)block);
}

/* FIPS 197's key expansion. Where all four columns are the same, ShiftRows does nothing, so a last
 * round is just SubWord and the round constant. */
TSR_VAES void tsr_aes_expand_vaes(TsrAesSchedule *schedule, const TsrAesBlock *key)
{
    static const int constants[TSR_AES_STEPS] = {1, 2, 4, 8, 16, 32, 64, 128, 0x1B, 0x36};
    __m128i words = load_block(key);
    schedule->keys[0] = *key;
    for (unsigned i = 0; i < TSR_AES_STEPS; i++) {
        __m128i last_rotated = _mm_shuffle_epi8(words, _mm_set1_epi32(0x0C0F0E0D));
        words ^= _mm_slli_si128(words, 4);
        words ^= _mm_slli_si128(words, 8);
        words ^= _mm_aesenclast_si128(last_rotated, _mm_set1_epi32(constants[i]));
        _mm_storeu_si128((__m128i *)&schedule->keys[i + 1], words);
    }
}

TSR_VAES void tsr_aes_encrypt_vaes(const TsrAesSchedule *schedule, TsrAesBlock *block)
{
    __m128i state = load_block(block) ^ load_block(schedule->keys);
    for (unsigned step = 1; step < TSR_AES_STEPS; step++)
        state = _mm_aesenc_si128(state, load_block(&schedule->keys[step]));
    state = _mm_aesenclast_si128(state, load_block(&schedule->keys[TSR_AES_STEPS]));
    _mm_storeu_si128((__m128i *)block, state);
}

TSR_VAES TSR_SPECIALIZED void take_step(const TsrAesSchedule *schedule, unsigned step,
                                        const TsrAesBlock *blocks, __m256i pairs[PAIRS])
{
    __m256i words = _mm256_broadcastsi128_si256(load_block(&schedule->keys[step]));
#pragma GCC unroll 8
    for (size_t i = 0; i < PAIRS; i++) {
        if (step == 0)
            pairs[i] = tsr_load_two_blocks(blocks + 2 * i) ^ words;
        else if (step < TSR_AES_STEPS)
            pairs[i] = _mm256_aesenc_epi128(pairs[i], words);
        else
            pairs[i] = _mm256_aesenclast_epi128(pairs[i], words);
    }
}

/* The arithmetic of each batch is spread among the AES steps of the next, so that neither kind of
 * unit stands idle. */
TSR_VAES TSR_SPECIALIZED void add_picks(const TsrAesSchedule *schedule, const TsrAesBlock *blocks,
                                        TsrAesBlock *numbers, uint64_t size, bool wide,
                                        size_t count)
{
    __m256i waiting[FOURS] = {0};
    for (size_t done = 0; done < count; done += TSR_VAES_LANES) {
        __m256i pairs[PAIRS];
#pragma GCC unroll 11
        for (unsigned step = 0; step <= TSR_AES_STEPS; step++) {
            take_step(schedule, step, blocks + done, pairs);
            if (done > 0 && step % 2 == 1 && step / 2 < FOURS) {
                tsr_add_four_picks(waiting[step / 2], numbers, size, wide);
                numbers += 4;
            }
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < FOURS; i++)
            waiting[i] = _mm256_unpacklo_epi64(pairs[2 * i], pairs[2 * i + 1]);
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < FOURS; i++)
        tsr_add_four_picks(waiting[i], numbers + 4 * i, size, wide);
}

TSR_VAES void tsr_round_add_vaes(const TsrAesSchedule *schedule, const TsrAesBlock *blocks,
                                 TsrAesBlock *numbers, uint64_t size, size_t count)
{
    if (size >> 32)
        add_picks(schedule, blocks, numbers, size, true, count);
    else
        add_picks(schedule, blocks, numbers, size, false, count);
}

#endif
