#include "view/play/shared-level.h"

#include <string.h>
#include <tessera/other-game.h>

#include "internal/autoptr.h"
#include "view/link.h"
#include "view/wording/names.h"

/* For a level that came without a name. */
#define FILE_NAME "Shared Level.blevel"
#define NOT_SHARED "Could Not Share the Level"

char *view_link_to_level(const TsrLevel *level, const ViewListener *listener)
{
    TsrError error;
    bool is_finished = tsr_level_check_playable(level, &error);
    char *text = is_finished ? tsr_level_format(level, &error) : NULL;
    char *fragment = text ? view_link_pack(VIEW_LINK_LEVEL, text, &error) : NULL;
    tsr_free(text);
    if (!fragment)
        view_alert(listener, NOT_SHARED, &error);
    return fragment;
}

char *view_share_level(ViewSelect *select, const TsrUuid *uuid)
{
    TsrError error;
    g_autoptr(TsrLevel) level = tsr_store_load(view_select_store(select), uuid, &error);
    if (level)
        return view_link_to_level(level, view_select_listener(select));
    view_alert(view_select_listener(select), NOT_SHARED, &error);
    return NULL;
}

static bool has_board(const TsrLevel *level, const char *fingerprint)
{
    char own[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(tsr_level_board(level), own);
    return g_str_equal(own, fingerprint);
}

/* Takes over the list. */
static bool is_listed(TsrLevelList *list, const TsrUuid *uuid)
{
    bool found = false;
    for (size_t i = 0; list && !found && i < tsr_level_list_count(list); i++)
        found =
            memcmp(tsr_level_entry_uuid(tsr_level_list_entry(list, i)), uuid, sizeof *uuid) == 0;
    tsr_level_list_free(list);
    return found;
}

/* Saving a level would discard a draft with its UUID, and bar the way back from the trash. */
static bool is_taken(ViewSelect *select, const TsrUuid *uuid)
{
    const TsrStore *store = view_select_store(select);
    g_autoptr(TsrLevelEntry) entry = view_select_find(select, uuid);
    return entry || is_listed(tsr_store_list_drafts(store, NULL), uuid) ||
           is_listed(tsr_store_list_trash(store, NULL), uuid);
}

/* The level of this text under the UUID that comes after `taken`. A file's name gives the UUID. */
static TsrLevel *read_as_another(const char *text, const TsrUuid *taken, const char *fingerprint,
                                 TsrError *error)
{
    TsrUuid uuid;
    if (!tsr_uuid_from_name(TSR_UUID_KIND_V5, taken, fingerprint, strlen(fingerprint), &uuid,
                            error))
        return NULL;
    char spelled[TSR_UUID_TEXT_SIZE];
    g_autofree char *name = g_strconcat(tsr_uuid_format(&uuid, spelled), ".blevel", NULL);
    return tsr_level_parse(text, strlen(text), name, error);
}

static TsrLevel *read_link(ViewSelect *select, const char *fragment, bool *is_kept, TsrError *error)
{
    *is_kept = false;
    g_autofree char *text = view_link_unpack(VIEW_LINK_LEVEL, fragment, error);
    g_autoptr(TsrLevel) level = text ? tsr_level_parse(text, strlen(text), FILE_NAME, error) : NULL;
    if (!level || !tsr_level_check_playable(level, error))
        return NULL;
    char fingerprint[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(tsr_level_board(level), fingerprint);
    while (level && is_taken(select, tsr_level_uuid(level))) {
        TsrUuid uuid = *tsr_level_uuid(level);
        g_autoptr(TsrLevel) own = tsr_store_load(view_select_store(select), &uuid, NULL);
        *is_kept = own && has_board(own, fingerprint);
        if (*is_kept)
            return g_steal_pointer(&own);
        tsr_level_free(level);
        level = read_as_another(text, &uuid, fingerprint, error);
    }
    return g_steal_pointer(&level);
}

TsrLevel *view_open_shared_level(ViewSelect *select, const char *fragment, bool *is_kept)
{
    TsrError error;
    TsrLevel *level = read_link(select, fragment, is_kept, &error);
    if (!level)
        view_alert(view_select_listener(select), "Could Not Open the Link", &error);
    return level;
}

bool view_keep_shared_level(ViewSelect *select, const char *fragment, TsrUuid *uuid)
{
    TsrError error;
    bool is_kept = false;
    g_autoptr(TsrLevel) level = read_link(select, fragment, &is_kept, &error);
    if (!level || (!is_kept && !tsr_store_save(view_select_store(select), level,
                                               TSR_SAVE_IF_UNCHANGED, &error))) {
        view_alert(view_select_listener(select), "Could Not Keep the Level", &error);
        return false;
    }
    *uuid = *tsr_level_uuid(level);
    g_autofree char *name = view_shortened(tsr_level_name(level));
    view_note(view_select_listener(select), "Kept “%s” in My Levels", name);
    return true;
}
