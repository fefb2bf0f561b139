/* Numbers that no seed can be relied on to give. test_codes_definition.py has the rest. */
#include <fenv.h>

#include "codes/builder/assemble.h"
#include "codes/cipher/round.h"
#include "codes/text/digits.h"
#include "shapes.h"
#include "support/kernels.h"

#define LARGEST_GROUP (UINT64_C(1) << 40)

static uint64_t any_word(GRand *chance)
{
    uint64_t high = g_rand_int(chance);
    return high << 32 | g_rand_int(chance);
}

static void test_libcrypto_does_the_rounds_unless_there_is_vaes(void)
{
    TsrRoundKey key = {NULL};
    tsr_round_key_init(&key, &(TsrAesBlock){1, 2});
    g_assert_cmpint(key.aes == NULL, ==, tsr_kernels() == TSR_KERNELS_VAES);
    tsr_round_key_clear(&key);
    g_assert_cmpmem(&key.schedule, sizeof key.schedule, &(TsrAesSchedule){0}, sizeof key.schedule);
}

static void check_round(const TsrRoundKey *key, const TsrAesBlock *blocks, const uint64_t *words,
                        uint64_t size)
{
    TsrAesBlock numbers[TSR_ROUND_LANES];
    TsrAesBlock expected[TSR_ROUND_LANES];
    TsrAesBlock scratch[TSR_ROUND_LANES];
    for (size_t i = 0; i < TSR_ROUND_LANES; i++) {
        uint64_t pick = (uint64_t)((__uint128_t)words[i] * size >> 64);
        uint64_t edges[] = {0, size - 1, size - 1 - pick, (size - pick) % size, size / 2};
        uint64_t number = edges[(i + size) % G_N_ELEMENTS(edges)];
        numbers[i] = tsr_aes_block(number, 0);
        expected[i] = tsr_aes_block((number + pick) % size, 0);
    }
    tsr_round_add(key, blocks, numbers, size, TSR_ROUND_LANES, scratch);
    g_assert_cmpmem(numbers, sizeof numbers, expected, sizeof expected);
    g_assert_cmpuint(tsr_round_pick(key, blocks[0], size), ==, size - 1);
}

/* The blocks are deciphered from the words, so that the largest products are among them. */
static void test_a_round_is_exact_for_every_size_of_group(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(3);
    uint64_t words[TSR_ROUND_LANES] = {UINT64_MAX, 0, UINT32_MAX, UINT64_MAX << 32};
    TsrAesBlock blocks[TSR_ROUND_LANES];
    for (size_t i = 0; i < TSR_ROUND_LANES; i++) {
        words[i] = i < 4 ? words[i] : any_word(chance);
        blocks[i] = tsr_aes_block(words[i], any_word(chance));
    }
    TsrAesBlock secret = {any_word(chance), any_word(chance)};
    EVP_CIPHER_CTX *aes = EVP_CIPHER_CTX_new();
    g_assert_true(EVP_DecryptInit_ex(aes, EVP_aes_128_ecb(), NULL, (uint8_t *)&secret, NULL));
    g_assert_cmpint(EVP_Cipher(aes, (uint8_t *)blocks, (uint8_t *)blocks, sizeof blocks), >, 0);
    EVP_CIPHER_CTX_free(aes);

    TsrRoundKey key;
    tsr_round_key_init(&key, &secret);
    for (uint64_t elements = 2; elements <= TSR_SHAPE_MAX_ELEMENTS; elements++)
        for (uint64_t size = elements; size <= LARGEST_GROUP; size *= elements)
            check_round(&key, blocks, words, size);
    tsr_round_key_clear(&key);
}

static TsrShape *bare_shape(unsigned radix, unsigned slots)
{
    GPtrArray *elements = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < radix; i++)
        g_ptr_array_add(elements, g_strdup_printf("%x.", i));
    GPtrArray *gaps = g_ptr_array_new();
    for (unsigned i = 0; i <= slots; i++)
        g_ptr_array_add(gaps, (char *)"");
    return tsr_shape_assemble(elements, gaps, 0);
}

/* One that ends in a run of the lowest digit, or of the highest. */
static uint64_t round_number(GRand *chance, TsrGroup group, uint64_t radix)
{
    uint64_t place = 1;
    for (int run = g_rand_int_range(chance, 0, (int)group.slots + 1); run > 0; run--)
        place *= radix;
    return any_word(chance) % group.size / place * place + g_rand_boolean(chance) * (place - 1);
}

static void check_digits(GRand *chance, TsrRack *rack)
{
    TsrGroup group = rack->shape->groups[1];
    uint64_t radix = rack->shape->elements->len;
    TsrAesBlock *numbers = tsr_rack_group(rack, 1);
    for (size_t i = 0; i < rack->room; i++)
        numbers[i] = tsr_aes_block(round_number(chance, group, radix), 0);
    tsr_find_digits(rack, rack->room);
    for (size_t i = 0; i < rack->room; i++) {
        uint64_t number = tsr_aes_block_low(&numbers[i]);
        for (unsigned slot = group.slots; slot-- > 0; number /= radix)
            g_assert_cmpuint(tsr_rack_column(rack, group.first + slot)[i], ==, number % radix);
    }
}

static void test_digits_are_exact_beside_every_carry_however_doubles_round(void)
{
    static const unsigned large[] = {255, 256, 257, 1023, 1024, 10321, 65535, 65536};
    static const int roundings[] = {FE_UPWARD, FE_DOWNWARD, FE_TONEAREST};
    g_autoptr(GRand) chance = g_rand_new_with_seed(4);
    for (unsigned i = 0; i < 100 + G_N_ELEMENTS(large); i++) {
        g_autoptr(TsrShape) shape = bare_shape(i < 100 ? i + 2 : large[i - 100], 80);
        TsrRack *rack = tsr_rack_new(shape, TSR_RACK_CODES);
        for (size_t j = 0; j < G_N_ELEMENTS(roundings); j++) {
            fesetround(roundings[j]);
            check_digits(chance, rack);
        }
        tsr_rack_free(rack);
    }
}

/* Unlike a run, this may come to nothing. */
static char *print(const TsrPermutation *permutation, uint64_t first, size_t count)
{
    TsrChunk chunk;
    tsr_chunk_init(&chunk, tsr_permutation_shape(permutation), count, 1);
    g_autoptr(TsrPress) press = tsr_press_new(permutation, count);
    tsr_press_print(press, first, count, &chunk);
    chunk.text[chunk.size] = '\0';
    return chunk.text;
}

/* A code made alone fills no vector, and test-code-keys.c pins some. */
static void check_batches(const TsrPermutation *permutation, uint64_t first, uint64_t most)
{
    g_autoptr(GString) singly = g_string_new(NULL);
    for (uint64_t count = 1; count <= most; count++) {
        g_autofree char *code = print(permutation, first + count - 1, 1);
        g_string_append(singly, code);
        if (count > 66 && (count + 1) % TSR_RACK_LANES > 2)
            continue;
        g_autofree char *together = print(permutation, first, count);
        g_assert_cmpstr(together, ==, singly->str);
    }
}

static void test_a_batch_of_any_size_gives_the_codes_that_come_singly(void)
{
    static const Recipe recipes[] = {
        {"base62", .flags = TSR_SHAPE_CHECK_CHAR},
        {"crockford", .pattern = "SALE-####-####", .blocked = "e1\nzz\n7",
         .flags = TSR_SHAPE_CHECK_CHAR | TSR_SHAPE_BLOCK_DEFAULT},
        {"hex", .pattern = "########-####-####-####-############"},
        {NULL, "ant\nbeetle\n蜂", "##############", "-", "ant-ant-ant"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(TsrShape) shape = make_shape(recipes[i]);
        g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, test_key);
        check_batches(permutation, 0, TSR_RACK_CODES + 33);
        check_batches(permutation, shape->capacity - 65, 65);
        for (uint64_t before = 1; before <= 33; before += 8)
            check_batches(permutation, shape->groups[1].size - before, 50);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/codes/libcrypto-does-the-rounds-unless-there-is-vaes",
                    test_libcrypto_does_the_rounds_unless_there_is_vaes);
    g_test_add_func("/codes/a-round-is-exact-for-every-size-of-group",
                    test_a_round_is_exact_for_every_size_of_group);
    g_test_add_func("/codes/digits-are-exact-beside-every-carry-however-doubles-round",
                    test_digits_are_exact_beside_every_carry_however_doubles_round);
    g_test_add_func("/codes/a-batch-of-any-size-gives-the-codes-that-come-singly",
                    test_a_batch_of_any_size_gives_the_codes_that_come_singly);
    return run_with_forced_kernels();
}
