/* Eight blocks at a time, with a lane of one byte for each block and direction. A block runs as far
 * as the wall, or as the place before another block if that is less. Places behind it wrap round to
 * more. Up and left count down's and right's places backwards, so each is the other's complement.
 */
#include "puzzle/solver/positions/steps-avx2.h"

#if TSR_HAS_KERNELS
#include <immintrin.h>

enum {
    BLOCKS = 8,
    PLACES = UINT8_MAX + 1,
    AT_ONCE = sizeof(__m256i) / sizeof(TsrStep),
};

G_STATIC_ASSERT((int)AT_ONCE <= (int)TSR_OVERRUN);

/* A byte for each direction. */
typedef union {
    uint8_t of[TSR_DIRECTIONS];
    int32_t all;
} Four;

typedef union {
    uint8_t lanes[BLOCKS * TSR_DIRECTIONS];
    int32_t blocks[BLOCKS];
    __m256i all;
} Vector;

struct TsrLanes {
    unsigned blocks, tiles;
    Four places[PLACES], to_wall[PLACES]; /* by tile */
    uint8_t tile_at[TSR_DIRECTIONS][PLACES + AT_ONCE];
};

TsrLanes *tsr_lanes_new(const TsrRoom *room)
{
    if (room->tiles > PLACES)
        return NULL;
    TsrLanes *lanes = g_new0(TsrLanes, 1);
    lanes->blocks = room->blocks;
    lanes->tiles = room->tiles;
    for (unsigned direction = 0; direction < TSR_DIRECTIONS; direction++) {
        const TsrTrack *track = &room->tracks[direction];
        for (unsigned i = room->tiles, run = 0; i > 0; i--) {
            TsrTile tile = track->tile_at[i];
            uint8_t forth = (uint8_t)(room->tracks[direction | 1U].place_of[tile] - 1);
            uint8_t place = direction & 1U ? forth : (uint8_t)~forth;
            run = track->ends[i / 64] >> (i % 64) & 1U ? 0 : run + 1;
            lanes->places[tile].of[direction] = place;
            lanes->to_wall[tile].of[direction] = (uint8_t)run;
            lanes->tile_at[direction][place] = (uint8_t)tile;
        }
    }
    return lanes;
}

/* Returns a bit for each lane whose run is not 0. */
TSR_AVX2 TSR_SPECIALIZED uint32_t measure(const TsrLanes *lanes, const TsrTile *position,
                                          unsigned first, Vector *places, Vector *runs)
{
    const __m256i one_up = _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6);
    __m256i place = _mm256_setzero_si256();
    __m256i run = place;
    for (unsigned i = MIN(first + BLOCKS, lanes->blocks); i-- > first;) {
        place = _mm256_blend_epi32(_mm256_permutevar8x32_epi32(place, one_up),
                                   _mm256_set1_epi32(lanes->places[position[i]].all), 1);
        run = _mm256_blend_epi32(_mm256_permutevar8x32_epi32(run, one_up),
                                 _mm256_set1_epi32(lanes->to_wall[position[i]].all), 1);
    }
    __m256i next = _mm256_add_epi8(place, _mm256_set1_epi8(1));
    for (unsigned i = 0; i < lanes->blocks; i++) {
        __m256i other = _mm256_set1_epi32(lanes->places[position[i]].all);
        run = _mm256_min_epu8(run, _mm256_sub_epi8(other, next));
    }
    places->all = place;
    runs->all = run;
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(run, _mm256_setzero_si256()));
}

/* A place to the right is a tile already. One that is down is looked up, 16 places at a time. */
TSR_AVX2 TSR_SPECIALIZED __m256i tiles_at(const TsrLanes *lanes, __m256i places)
{
    __m256i forth = places ^ _mm256_set1_epi16(0x00ff);
    __m256i rest = forth;
    __m256i down = _mm256_setzero_si256();
    for (unsigned i = 0; i < lanes->tiles; i += 16) {
        __m128i some = _mm_loadu_si128((const __m128i *)&lanes->tile_at[TSR_DOWN][i]);
        down |= _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(some),
                                    _mm256_adds_epu8(rest, _mm256_set1_epi8(0x70)));
        rest = _mm256_sub_epi8(rest, _mm256_set1_epi8(16));
    }
    return _mm256_blend_epi16(down, forth, 0xaa);
}

TSR_AVX2 TSR_SPECIALIZED TsrStep *list_slides(const Vector *tiles, const Vector *runs,
                                              uint32_t moving, unsigned first, unsigned count,
                                              TsrStep *out)
{
    /* By the set of directions that move, a shuffle of four tiles and four runs into steps. */
#define S(d) (d), -1, -1, (d) + 4
    static const _Alignas(16) int8_t shuffles[16][16] = {{0},
                                                         {S(0)},
                                                         {S(1)},
                                                         {S(0), S(1)},
                                                         {S(2)},
                                                         {S(0), S(2)},
                                                         {S(1), S(2)},
                                                         {S(0), S(1), S(2)},
                                                         {S(3)},
                                                         {S(0), S(3)},
                                                         {S(1), S(3)},
                                                         {S(0), S(1), S(3)},
                                                         {S(2), S(3)},
                                                         {S(0), S(2), S(3)},
                                                         {S(1), S(2), S(3)},
                                                         {S(0), S(1), S(2), S(3)}};
#undef S
    __m128i block = _mm_set1_epi32((int)first << 16);
    for (unsigned i = 0; i < count; i++, moving >>= TSR_DIRECTIONS) {
        __m128i both = _mm_insert_epi32(_mm_cvtsi32_si128(tiles->blocks[i]), runs->blocks[i], 1);
        __m128i steps = _mm_shuffle_epi8(both, *(const __m128i *)shuffles[moving % 16]);
        _mm_storeu_si128((__m128i *)out, steps | block);
        out += _mm_popcnt_u32(moving % 16);
        block = _mm_add_epi32(block, _mm_set1_epi32(1 << 16));
    }
    return out;
}

TSR_AVX2 TSR_SPECIALIZED TsrStep *list_origins(const TsrLanes *lanes, const Vector *places,
                                               const Vector *runs, uint32_t moving, unsigned first,
                                               TsrStep *out)
{
    uint32_t opposite = (moving & 0x55555555U) << 1U | (moving >> 1U & 0x55555555U);
    for (uint32_t left = moving & ~opposite; left; left &= left - 1) {
        size_t lane = _tzcnt_u32(left);
        const uint8_t *tiles = &lanes->tile_at[lane % TSR_DIRECTIONS][places->lanes[lane] + 1];
        __m256i rest = _mm256_slli_epi32(_mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 8), 24) |
                       _mm256_set1_epi32((int)(first + lane / TSR_DIRECTIONS) << 16);
        TsrStep *end = out + runs->lanes[lane];
        do {
            __m256i to = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)tiles));
            _mm256_storeu_si256((__m256i *)out, to | rest);
            rest = _mm256_add_epi32(rest, _mm256_set1_epi32(AT_ONCE << 24));
            tiles += AT_ONCE;
            out += AT_ONCE;
        } while (out < end);
        out = end;
    }
    return out;
}

TSR_AVX2 unsigned tsr_lanes_list(const TsrLanes *lanes, const TsrTile *position, TsrSide side,
                                 TsrStep *steps)
{
    TsrStep *out = steps;
    for (unsigned first = 0; first < lanes->blocks; first += BLOCKS) {
        Vector places;
        Vector runs;
        uint32_t moving = measure(lanes, position, first, &places, &runs);
        if (side == TSR_FROM_GOAL) {
            out = list_origins(lanes, &places, &runs, moving, first, out);
            continue;
        }
        Vector tiles = {.all = tiles_at(lanes, _mm256_add_epi8(places.all, runs.all))};
        out = list_slides(&tiles, &runs, moving, first, MIN(lanes->blocks - first, BLOCKS), out);
    }
    return (unsigned)(out - steps);
}

#endif
