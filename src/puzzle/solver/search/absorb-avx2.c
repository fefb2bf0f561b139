/* Pairs wait in a ring while their lines come from memory. One that finds its line full goes round
 * again for the next, so none overtakes an earlier one with the same key. Nothing branches on what
 * a line holds. */
#include "puzzle/solver/search/absorb-avx2.h"

#if TSR_HAS_KERNELS
#include <immintrin.h>

enum {
    RING = 32,
};

/* A bit for each of four slots that is empty or has the entry's key. */
TSR_AVX2 TSR_SPECIALIZED unsigned stops_in(const uint64_t *slots, uint64_t entry)
{
    const __m256i zero = _mm256_setzero_si256();
    __m256i four = _mm256_loadu_si256((const __m256i *)slots);
    __m256i differs = _mm256_srli_epi64(four ^ (long long)entry, TSR_LABEL_BITS);
    __m256i stops = _mm256_cmpeq_epi64(four, zero) | _mm256_cmpeq_epi64(differs, zero);
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(stops));
}

/* By arithmetic, because the compiler would make a branch of it. */
TSR_SPECIALIZED uint64_t *choose(bool first, uint64_t *a, uint64_t *b)
{
    return b + ((a - b) & -(ptrdiff_t)first);
}

TSR_AVX2 bool tsr_absorb_avx2(TsrShard *shard, TsrEntries *pairs)
{
    if (pairs->length / 2 <= RING)
        return false;
    TsrShard copy = *shard;
    uint64_t *next = pairs->words;
    uint64_t *waiting[RING];
    uint64_t *lines[RING];
    for (size_t i = 0; i < RING; i++, next += 2) {
        waiting[i] = next;
        tsr_line_fetch(lines[i] = tsr_shard_home(&copy, next, 1), 1);
    }
    const uint64_t *end = pairs->words + pairs->length;
    for (size_t i = 0; next < end; i = (i + 1) % RING) {
        uint64_t *pair = waiting[i];
        uint64_t *line = lines[i];
        uint64_t entry = pair[0];
        unsigned stops = stops_in(line, entry) | stops_in(line + 4, entry) << 4U;
        uint64_t *slot = line + _tzcnt_u32(stops) % TSR_LINE;
        uint64_t is_new = -(uint64_t)(*slot == 0);
        uint64_t is_repeat = -(uint64_t)(entry - *slot < (entry & TSR_COST_MASK));
        *slot |= entry & is_new;
        copy.count += is_new & 1U;
        pair[0] &= ~(is_new | is_repeat);
        pair[1] &= ~is_repeat;

        bool done = stops != 0;
        waiting[i] = choose(done, next, pair);
        lines[i] = choose(done, tsr_shard_home(&copy, next, 1),
                          tsr_shard_advance(&copy, line, TSR_LINE, 1));
        tsr_line_fetch(lines[i], 1);
        next += 2 * (size_t)done;
    }
    shard->count = copy.count;
    return true;
}

#endif
