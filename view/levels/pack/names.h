/* Telling a pack by the name of its file, in any case. */
#ifndef VIEW_LEVELS_PACK_NAMES_H
#define VIEW_LEVELS_PACK_NAMES_H

#include <glib.h>
#include <stdbool.h>

#define VIEW_PACK_ENDING ".blevels"

static inline bool view_is_pack_name(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, VIEW_PACK_ENDING);
}

#endif
