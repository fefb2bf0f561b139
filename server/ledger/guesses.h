/* One token's wrong codes. They are counted over a minute that starts with the first of them.
 * Times are those of g_get_monotonic_time(). */
#ifndef SERVER_LEDGER_GUESSES_H
#define SERVER_LEDGER_GUESSES_H

#include <stdint.h>

typedef struct {
    unsigned limit;
    unsigned wrong;
    int64_t minute_ends;
} ServerGuesses;

unsigned server_guesses_left(const ServerGuesses *guesses, int64_t now);
void server_guesses_count(ServerGuesses *guesses, int64_t now);

/* With none left: how many seconds until there are, rounded up. */
unsigned server_guesses_wait(const ServerGuesses *guesses, int64_t now);

#endif
