#include "view/play/attempt.h"

#include <string.h>

#include "view/host.h"

/* "UUID FINGERPRINT ", then HINTED or UNAIDED, and then the moves. */
#define GROUP "levels"
#define KEY "attempt"
#define HINTED 'h'
#define UNAIDED '-'

/* NULL for a playtest. */
static char *name_level(const ViewGame *game)
{
    const ViewStoredLevel *stored = view_game_stored_level(game);
    if (!stored)
        return NULL;
    char uuid[TSR_UUID_TEXT_SIZE];
    tsr_uuid_format(tsr_level_entry_uuid(view_stored_level_entry(stored)), uuid);
    return g_strdup_printf("%s %s ", uuid, view_stored_level_fingerprint(stored));
}

/* What follows the level's name, or NULL if the attempt was at another. */
static char *recall(const ViewGame *game)
{
    g_autofree char *level = name_level(game);
    g_autofree char *attempt = view_setting(GROUP, KEY, "");
    return level && g_str_has_prefix(attempt, level) ? g_strdup(attempt + strlen(level)) : NULL;
}

static void forget(const ViewGame *game)
{
    g_autofree char *attempt = recall(game);
    if (attempt)
        view_set_setting(GROUP, KEY, NULL);
}

void view_remember_attempt(const ViewGame *game)
{
    const TsrGame *own = view_game_own(game);
    g_autofree char *level = name_level(game);
    if (!level || (!tsr_game_can_undo(own) && !tsr_game_is_hinted(own))) {
        forget(game);
        return;
    }
    char *moves = tsr_game_moves(own);
    g_autofree char *attempt =
        g_strdup_printf("%s%c%s", level, tsr_game_is_hinted(own) ? HINTED : UNAIDED, moves);
    tsr_free(moves);
    view_set_setting(GROUP, KEY, attempt);
}

void view_resume_attempt(ViewGame *game)
{
    g_autofree char *attempt = recall(game);
    if (attempt && *attempt)
        view_game_resume(game, attempt + 1, *attempt == HINTED);
}

void view_leave_attempt(const ViewGame *game)
{
    if (tsr_game_is_won(view_game_own(game)))
        forget(game);
}
