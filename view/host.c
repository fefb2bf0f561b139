#include "view/host.h"

#include <glib.h>
#include <stdlib.h>
#include <tessera/base.h>
#include <time.h>

static const ViewHost *current;

void view_set_host(const ViewHost *host)
{
    current = host;
}

char *view_settings_path(void)
{
    g_autofree char *home = tsr_home();
    return g_build_filename(home, "app.ini", NULL);
}

char *view_setting(const char *group, const char *key, const char *otherwise)
{
    char *text = current ? current->recall(group, key) : NULL;
    return text ? text : g_strdup(otherwise);
}

void view_set_setting(const char *group, const char *key, const char *text)
{
    g_autofree char *old = view_setting(group, key, NULL);
    if (current && g_strcmp0(old, text) != 0)
        current->remember(group, key, text);
}

int view_number_setting(const char *group, const char *key, int otherwise)
{
    g_autofree char *text = view_setting(group, key, "");
    gint64 number = 0;
    bool is_number =
        g_ascii_string_to_signed(g_strstrip(text), 10, G_MININT, G_MAXINT, &number, NULL);
    return is_number ? (int)number : otherwise;
}

void view_set_number_setting(const char *group, const char *key, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    view_set_setting(group, key, text);
}

bool view_motion_is_reduced(void)
{
    return current && current->motion_is_reduced();
}

uint64_t view_memory_budget(void)
{
    return current && current->memory_budget ? current->memory_budget() : 0;
}

/* GLib would want a database of zones, which a browser's module does not have. */
char *view_local_time(void)
{
    time_t seconds = time(NULL);
    struct tm now;
    tzset();
    localtime_r(&seconds, &now);
    long offset = labs(now.tm_gmtoff) / 60;
    return g_strdup_printf("%04d-%02d-%02dT%02d:%02d:%02d%c%02ld:%02ld", now.tm_year + 1900,
                           now.tm_mon + 1, now.tm_mday, now.tm_hour, now.tm_min, now.tm_sec,
                           now.tm_gmtoff < 0 ? '-' : '+', offset / 60, offset % 60);
}

double view_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}
