#include <glib.h>

#include "server/ledger/guesses.h"

#define SECOND G_TIME_SPAN_SECOND

static void test_the_minute_starts_with_the_first_wrong_code(void)
{
    ServerGuesses guesses = {.limit = 2};
    g_assert_cmpuint(server_guesses_left(&guesses, 1000 * SECOND), ==, 2);
    server_guesses_count(&guesses, 1010 * SECOND);
    g_assert_cmpuint(server_guesses_left(&guesses, 1010 * SECOND), ==, 1);
    server_guesses_count(&guesses, 1030 * SECOND);
    g_assert_cmpuint(server_guesses_left(&guesses, 1070 * SECOND - 1), ==, 0);
    g_assert_cmpuint(server_guesses_wait(&guesses, 1030 * SECOND), ==, 40);
    g_assert_cmpuint(server_guesses_wait(&guesses, 1070 * SECOND - 1), ==, 1);
    g_assert_cmpuint(server_guesses_left(&guesses, 1070 * SECOND), ==, 2);
}

static void test_occasional_typos_never_add_up(void)
{
    ServerGuesses guesses = {.limit = 3};
    for (int64_t now = SECOND; now < 3600 * SECOND; now += 30 * SECOND) {
        server_guesses_count(&guesses, now);
        g_assert_cmpuint(server_guesses_left(&guesses, now), >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/guesses/the-minute-starts-with-the-first-wrong-code",
                    test_the_minute_starts_with_the_first_wrong_code);
    g_test_add_func("/guesses/occasional-typos-never-add-up", test_occasional_typos_never_add_up);
    return g_test_run();
}
