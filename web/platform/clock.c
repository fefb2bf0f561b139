/* Emscripten's time_t ends in 2038, so the linker sends g_get_real_time() here instead. */

#include <glib.h>

#include "browser.h"

gint64 web_real_time(void) __asm__("__wrap_g_get_real_time");

gint64 web_real_time(void)
{
    return (gint64)web_browser_time() * G_TIME_SPAN_MILLISECOND;
}
