#include "server/ledger/guesses.h"

#include <glib.h>

unsigned server_guesses_left(const ServerGuesses *guesses, int64_t now)
{
    return now >= guesses->minute_ends ? guesses->limit
                                       : guesses->limit - MIN(guesses->wrong, guesses->limit);
}

void server_guesses_count(ServerGuesses *guesses, int64_t now)
{
    if (now >= guesses->minute_ends)
        *guesses = (ServerGuesses){guesses->limit, 0, now + G_TIME_SPAN_MINUTE};
    guesses->wrong++;
}

unsigned server_guesses_wait(const ServerGuesses *guesses, int64_t now)
{
    return (unsigned)((guesses->minute_ends - now + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC);
}
