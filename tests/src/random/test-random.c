#include <sys/wait.h>
#include <tessera/random.h>
#include <unistd.h>

#include "internal/autoptr.h"
#include "support/scratch.h"

/* The digest is of `head -c 5008 /dev/zero | openssl enc -aes-256-ctr -K KEY -iv 0`, where KEY is
 * the SHA-256 of the seed. */
static void test_a_seed_gives_the_documented_stream_however_it_is_cut(void)
{
    for (size_t piece = 1; piece <= 5008; piece = piece * 3 + 1) {
        g_autoptr(TsrRandom) random = tsr_random_new("tessera", NULL);
        unsigned char stream[5008];
        for (size_t at = 0; at < sizeof stream; at += piece)
            tsr_random_bytes(random, stream + at, MIN(piece, sizeof stream - at));
        g_autofree char *digest =
            g_compute_checksum_for_data(G_CHECKSUM_SHA256, stream, sizeof stream);
        g_assert_cmpstr(digest, ==,
                        "56b333624b353a14090233b26aa4fa1b27de83ec5715106527f123b3a0e10ff5");
    }
}

static void test_seeded_numbers_never_change(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("tessera", NULL);
    g_assert_cmpuint(tsr_random_below(random, 1000000), ==, 421965);
    g_assert_cmpuint(tsr_random_below(random, 0), ==, 17166169405385203671U);
    g_assert_cmpfloat(tsr_random_fraction(random), ==, 0x1.f8520a085fe97p-1);
}

/* With this bound, a remainder favours the lowest third two to one, and a multiplication that
 * never draws again favours the multiples of 3. */
static void test_a_range_that_does_not_divide_the_word_has_no_bias(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("bias", NULL);
    const uint64_t third = UINT64_C(1) << 62;
    int lowest = 0;
    int multiples = 0;
    for (int i = 0; i < 90000; i++) {
        uint64_t value = tsr_random_below(random, 3 * third);
        g_assert_cmpuint(value, <, 3 * third);
        lowest += value < third;
        multiples += value % 3 == 0;
    }
    g_assert_cmpint(ABS(lowest - 30000), <, 600);
    g_assert_cmpint(ABS(multiples - 30000), <, 600);
}

static bool child_draws_the_same(const char *seed)
{
    g_autoptr(TsrRandom) random = tsr_random_new(seed, NULL);
    tsr_random_below(random, 6);
    int ends[2];
    g_assert_cmpint(pipe(ends), ==, 0);
    pid_t child = fork();
    uint64_t ours = tsr_random_below(random, 0);
    if (child == 0)
        _exit(write(ends[1], &ours, sizeof ours) != sizeof ours);
    uint64_t theirs = 0;
    g_assert_cmpint(read(ends[0], &theirs, sizeof theirs), ==, sizeof theirs);
    waitpid(child, NULL, 0);
    close(ends[0]);
    close(ends[1]);
    return ours == theirs;
}

static void test_a_fork_rekeys_unless_there_is_a_seed(void)
{
    g_assert_false(child_draws_the_same(NULL));
    g_assert_true(child_draws_the_same("seed"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random/stream", test_a_seed_gives_the_documented_stream_however_it_is_cut);
    g_test_add_func("/random/numbers", test_seeded_numbers_never_change);
    g_test_add_func("/random/bias", test_a_range_that_does_not_divide_the_word_has_no_bias);
    g_test_add_func("/random/fork", test_a_fork_rekeys_unless_there_is_a_seed);
    return g_test_run();
}
