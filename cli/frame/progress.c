#include "frame/progress.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "frame/output.h"
#include "frame/terminal.h"
#include "view/wording/numbers.h"

enum {
    FIRST_DELAY_US = 500000,
    REFRESH_US = 100000,
    BAR_CELLS = 20,
};

static atomic_long interrupted_at; /* in milliseconds; 0 until then */
static gint64 next_refresh;
static bool showing;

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

static bool refresh_is_due(void)
{
    gint64 now = g_get_monotonic_time();
    if (!next_refresh) {
        bool visible = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
        next_refresh = visible ? now + FIRST_DELAY_US : G_MAXINT64;
    }
    return now >= next_refresh;
}

bool cli_status(const char *format, ...)
{
    if (refresh_is_due()) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        g_autofree char *line = cli_fit(text, cli_columns() - 1);
        fprintf(stderr, "\r%s\033[K", g_strchomp(line));
        showing = true;
        next_refresh = g_get_monotonic_time() + REFRESH_US;
    }
    return !cli_interrupted();
}

bool cli_progress(uint64_t done, uint64_t total, void *unit)
{
    if (!refresh_is_due())
        return !cli_interrupted();
    g_autofree char *done_text = view_grouped_count(done);
    if (total == 0)
        return cli_status("%s %s", done_text, (const char *)unit);
    g_autofree char *total_text = view_grouped_count(total);
    double share = (double)done / (double)total;
    g_autoptr(GString) bar = g_string_new(NULL);
    for (int cell = 0; cell < BAR_CELLS; cell++)
        g_string_append(bar, cell + 1 <= share * BAR_CELLS ? "█" : "░");
    return cli_status("%s %3d%%  %s of %s %s", bar->str, (int)(share * 100), done_text, total_text,
                      (const char *)unit);
}

bool cli_wait(const char *path, double seconds, void *unused)
{
    static bool told;
    if (!told && seconds * G_USEC_PER_SEC >= FIRST_DELAY_US) {
        cli_catch_interrupt();
        cli_note("waiting for another program that has locked %s; Ctrl-C stops", path);
        told = true;
    }
    return !cli_interrupted();
}

void cli_progress_clear(void)
{
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
}
