#include "frame/status-line.h"

#include <stdio.h>
#include <unistd.h>

#include "frame/interrupt.h"
#include "frame/terminal.h"

enum {
    REFRESH_US = 100000,
};

static gint64 next_refresh;
static bool showing;

bool cli_status_is_due(void)
{
    gint64 now = g_get_monotonic_time();
    if (!next_refresh) {
        bool visible = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
        next_refresh = visible ? now + CLI_STATUS_DELAY_US : G_MAXINT64;
    }
    return now >= next_refresh;
}

bool cli_status(const char *format, ...)
{
    if (cli_status_is_due()) {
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

void cli_progress_clear(void)
{
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
}
