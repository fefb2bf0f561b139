/* Lines are written in tiles, 16 bytes wide and 32 codes tall. Each byte of the width is first a
 * vector of its own, of fixed text or of one column's elements, and then the tile is transposed. */
#include "codes/text/lines-avx2.h"

#include "base/processor.h"
#include "codes/text/spelling.h"

#if TSR_HAS_KERNELS
#include <immintrin.h>

enum {
    WIDTH = sizeof(__m128i),
    HEIGHT = sizeof(__m256i),
};

/* The elements for 32 digits, in the order 0-7, 16-23, 8-15, 24-31. A shuffle looks among 16
 * elements, and gives 0 for an index that has gone below them. */
TSR_AVX2 static inline __m256i look_up(const TsrDigit *digits, const char *steps, size_t radix)
{
    __m256i indices = _mm256_packus_epi16(_mm256_loadu_si256((const __m256i *)digits),
                                          _mm256_loadu_si256((const __m256i *)digits + 1));
    __m256i bytes = _mm256_setzero_si256();
    for (size_t first = 0; first < radix; first += WIDTH) {
        __m128i table = _mm_loadu_si128((const __m128i *)(steps + first));
        bytes ^= _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indices);
        indices = _mm256_sub_epi8(indices, _mm256_set1_epi8(WIDTH));
    }
    return bytes;
}

/* Four of these perfect shuffles transpose each half of the vectors. */
TSR_AVX2 static inline void riffle(const __m256i in[WIDTH], __m256i out[WIDTH])
{
#pragma GCC unroll 8
    for (size_t i = 0; i < WIDTH / 2; i++) {
        out[2 * i] = _mm256_unpacklo_epi8(in[i], in[i + WIDTH / 2]);
        out[2 * i + 1] = _mm256_unpackhi_epi8(in[i], in[i + WIDTH / 2]);
    }
}

TSR_AVX2 static inline void put_tile(const __m256i bytes[WIDTH], size_t count, size_t length,
                                     char *out)
{
    __m256i tile[WIDTH];
    __m256i spare[WIDTH];
    riffle(bytes, spare);
    riffle(spare, tile);
    riffle(tile, spare);
    riffle(spare, tile);
#pragma GCC unroll 32
    for (size_t i = 0; i < HEIGHT; i++, out += length) {
        if (i == count)
            return;
        __m256i pair = tile[i / 16 * 8 + i % 8];
        _mm_storeu_si128((__m128i *)out,
                         i & 8 ? _mm256_extracti128_si256(pair, 1) : _mm256_castsi256_si128(pair));
    }
}

/* Writes the 16 bytes from `left` on of every line, which hold the columns from `first` up to
 * `end`. */
TSR_AVX2 static void put_strip(const TsrRack *rack, size_t left, unsigned first, unsigned end,
                               size_t count, char *out)
{
    const TsrSpelling *spelling = rack->shape->spelling;
    size_t radix = rack->shape->elements->len;
    size_t length = rack->shape->longest;
    size_t stride = rack->stride;
    __m256i bytes[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        bytes[i] = _mm256_set1_epi8(spelling->line[MIN(left + i, length - 1)]);
    for (size_t top = 0; top < count; top += HEIGHT) {
        const TsrDigit *digits = tsr_rack_column(rack, first) + top;
        for (unsigned column = first; column < end; column++, digits += stride)
            bytes[spelling->offsets[column] - left] = look_up(digits, spelling->steps, radix);
        put_tile(bytes, count - top, length, out + top * length + left);
    }
}

/* The last strip runs on into the next line, so it goes first. */
TSR_AVX2 void tsr_put_lines_avx2(const TsrRack *rack, size_t count, char *out)
{
    const TsrShape *shape = rack->shape;
    unsigned first = shape->columns;
    for (size_t strip = (shape->longest + WIDTH - 1) / WIDTH; strip-- > 0;) {
        unsigned end = first;
        while (first > 0 && shape->spelling->offsets[first - 1] >= strip * WIDTH)
            first--;
        put_strip(rack, strip * WIDTH, first, end, count, out);
    }
}

#endif
