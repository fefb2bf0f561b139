#include "server/log.h"

enum {
    LINES_A_MINUTE = 60,
};

G_LOCK_DEFINE_STATIC(log);
static void (*write_line)(const char *line);
static int64_t minute_ends;
static uint64_t lines_this_minute;

void server_log_to(void (*write)(const char *line))
{
    write_line = write;
}

G_GNUC_PRINTF(1, 0) static void say(const char *format, va_list arguments)
{
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    G_LOCK(log);
    write_line(line);
    G_UNLOCK(log);
}

void server_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

static bool has_room(void)
{
    int64_t now = g_get_monotonic_time();
    uint64_t last_minute = 0;
    G_LOCK(log);
    if (now >= minute_ends) {
        minute_ends = now + G_TIME_SPAN_MINUTE;
        last_minute = lines_this_minute;
        lines_this_minute = 0;
    }
    uint64_t number = ++lines_this_minute;
    G_UNLOCK(log);
    if (last_minute > LINES_A_MINUTE)
        server_log("lines left out: %" G_GUINT64_FORMAT, last_minute - LINES_A_MINUTE);
    if (number == LINES_A_MINUTE + 1)
        server_log("leaving out such lines for the rest of this minute");
    return number <= LINES_A_MINUTE;
}

void server_log_sparingly(const char *format, ...)
{
    if (!has_room())
        return;
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

bool server_fail(TsrError *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error->code = TSR_ERROR_INVALID;
    g_vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
