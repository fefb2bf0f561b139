#include "web/play/level.h"

#include "internal/autoptr.h"
#include "view/play/attempt.h"
#include "view/play/opening.h"
#include "view/play/shared-level.h"
#include "web/bridge/json.h"
#include "web/levels/session.h"
#include "web/play/game.h"

static bool play(const TsrLevel *level)
{
    return level && web_game_open(level, view_select_store(web_select()), NULL);
}

bool web_play_open(const char *text)
{
    TsrUuid uuid = web_uuid_of(text);
    g_autoptr(TsrLevelEntry) entry = view_select_find(web_select(), &uuid);
    if (!entry) {
        view_alert_text(view_select_listener(web_select()), "Could Not Find the Level",
                        "This browser has no such level. If someone sent you this address, ask "
                        "for the link that Share Level gives.");
        return false;
    }
    g_autoptr(TsrLevel) level = view_open_to_play(web_select(), &uuid);
    return play(level);
}

int web_play_open_link(const char *fragment)
{
    bool is_kept = false;
    g_autoptr(TsrLevel) level = view_open_shared_level(web_select(), fragment, &is_kept);
    if (!play(level))
        return WEB_LINK_FAILED;
    return is_kept ? WEB_LINK_IS_KEPT : WEB_LINK_IS_NEW;
}

void web_play_resume(void)
{
    view_resume_attempt(web_game());
    view_game_announce_lesson(web_game());
}

void web_play_watch_best(int metric)
{
    view_game_watch_best(web_game(), (TsrMetric)metric);
}

json_t *web_play_heading(void)
{
    const ViewStoredLevel *stored = view_game_stored_level(web_game());
    return json_pack("{so so so sb}", "uuid",
                     web_uuid(tsr_level_entry_uuid(view_stored_level_entry(stored))), "title",
                     web_taken_text(view_stored_level_title(stored)), "subtitle",
                     web_taken_text(view_stored_level_subtitle(stored)), "hasSolution",
                     view_stored_level_has_solution(stored));
}

char *web_play_share(const char *text)
{
    TsrUuid uuid = web_uuid_of(text);
    return view_share_level(web_select(), &uuid);
}

json_t *web_play_keep(const char *fragment)
{
    TsrUuid uuid;
    return web_uuid(view_keep_shared_level(web_select(), fragment, &uuid) ? &uuid : NULL);
}
