#include "view/wording/names.h"

#include <tessera/level.h>

#include "internal/shorten.h"

char *view_shortened(const char *name)
{
    return tsr_shortened(name, TSR_LEVEL_MAX_NAME);
}

char *view_shortened_list(const char *const *names)
{
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    return view_shortened(all);
}
