/* The linker sends GLib's clock here: Emscripten's time_t ends in 2038, and it has no time zones.
 */

#include <glib.h>

#include "browser.h"

gint64 web_real_time(void) __asm__("__wrap_g_get_real_time");
GTimeZone *web_local_zone(void) __asm__("__wrap_g_time_zone_new_local");

gint64 web_real_time(void)
{
    return (gint64)web_browser_time() * G_TIME_SPAN_MILLISECOND;
}

/* It has today's offset all year. */
GTimeZone *web_local_zone(void)
{
    return g_time_zone_new_offset(web_browser_utc_offset());
}
