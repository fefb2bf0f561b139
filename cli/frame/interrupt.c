#include "frame/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

static atomic_long interrupted_at; /* in milliseconds; 0 until then */

/* Tools such as timeout(1) send one signal twice in a row, which must not count as insisting. */
static void note_interrupt(int number)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    long now = clock.tv_sec * 1000 + clock.tv_nsec / 1000000 + 1;
    if (!interrupted_at) {
        interrupted_at = now;
    } else if (now - interrupted_at > 1000) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

void cli_catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool cli_interrupted(void)
{
    return interrupted_at != 0;
}
