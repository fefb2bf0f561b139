#include "web/play/level.h"

#include "internal/autoptr.h"
#include "view/play/attempt.h"
#include "view/play/opening.h"
#include "view/play/shared-level.h"
#include "web/bridge/json.h"
#include "web/levels/session.h"
#include "web/play/game.h"

static bool read_uuid(const char *text, TsrUuid *uuid)
{
    TsrError error;
    bool is_read = tsr_uuid_parse(text, uuid, &error);
    if (!is_read)
        view_alert(view_select_listener(web_select()), "Could Not Find the Level", &error);
    return is_read;
}

static bool play(const TsrLevel *level)
{
    return level && web_game_open(level, view_select_store(web_select()), NULL);
}

bool web_play_open(const char *text)
{
    TsrUuid uuid;
    g_autoptr(TsrLevel) level =
        read_uuid(text, &uuid) ? view_open_to_play(web_select(), &uuid) : NULL;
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
}

void web_play_watch_best(int metric)
{
    view_game_watch_best(web_game(), (TsrMetric)metric);
}

json_t *web_play_heading(void)
{
    const ViewStoredLevel *stored = view_game_stored_level(web_game());
    TsrUuid next;
    bool has_next = view_stored_level_next(stored, &next);
    return json_pack(
        "{so so so sb so}", "uuid", web_uuid(tsr_level_entry_uuid(view_stored_level_entry(stored))),
        "title", web_taken_text(view_stored_level_title(stored)), "byline",
        web_taken_text(view_stored_level_byline(stored)), "hasSolution",
        view_stored_level_has_solution(stored), "next", web_uuid(has_next ? &next : NULL));
}

char *web_play_share(const char *text)
{
    TsrUuid uuid;
    return read_uuid(text, &uuid) ? view_share_level(web_select(), &uuid) : NULL;
}

json_t *web_play_keep(const char *fragment)
{
    TsrUuid uuid;
    return web_uuid(view_keep_shared_level(web_select(), fragment, &uuid) ? &uuid : NULL);
}
