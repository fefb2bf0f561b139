#include "view/play/opening.h"

#include <tessera/other-game.h>

#include "internal/autoptr.h"

TsrLevel *view_open_to_play(ViewSelect *select, const TsrUuid *uuid)
{
    TsrError error;
    g_autoptr(TsrLevel) level = tsr_store_load(view_select_store(select), uuid, &error);
    if (level && tsr_level_check_playable(level, &error))
        return g_steal_pointer(&level);
    view_alert(view_select_listener(select), "Could Not Play the Level", &error);
    return NULL;
}
