#include "view/codes/series/place.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/codes/shape-spec.h"
#include "view/host.h"

TsrSeries *view_open_series(const char *location, const char *name, TsrError *error)
{
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(location, TSR_LEDGER_ON_DEMAND, error);
    return ledger ? tsr_series_open(ledger, name, error) : NULL;
}

/* No shell has expanded a ~, and the next launch may start in another folder. Whatever could be an
 * address is left for the library to judge. */
char *view_ledger_location(const char *typed)
{
    g_autofree char *location = g_strstrip(g_strdup(typed));
    if (!*location)
        return NULL;
    if (strpbrk(location, ":="))
        return g_steal_pointer(&location);
    const char *path = g_str_has_prefix(location, "~/") ? location + strlen("~/") : location;
    return g_canonicalize_filename(path, g_get_home_dir());
}

static bool is_secret(const char *location)
{
    return g_regex_match_simple(":.*:.*@|password\\s*=", location, G_REGEX_CASELESS, 0);
}

bool view_ledger_is_on_server(const char *location)
{
    return location && (is_secret(location) || strstr(location, "://"));
}

char *view_ledger_caption(const char *location)
{
    g_autofree char *file = location ? g_path_get_basename(location) : g_strdup("this computer");
    return g_strconcat("Ledger: ", view_ledger_is_on_server(location) ? "PostgreSQL" : file, NULL);
}

void view_remember_ledger(const char *location)
{
    const char *text = location ? location : "";
    g_autofree char *before = view_remembered_ledger();
    if (!g_str_equal(before, text))
        view_set_setting(VIEW_CODES_SETTINGS, "ledger", is_secret(text) ? NULL : text);
}

char *view_remembered_ledger(void)
{
    return view_setting(VIEW_CODES_SETTINGS, "ledger", "");
}
