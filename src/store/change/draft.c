/* Drafts of what an editor hasn't saved yet. They take no lock, so drawing never waits for one. */
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/change/trash.h"
#include "store/format/body.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/listing/list.h"

/* Makes sure that replacing or removing the file loses nothing that an editor could not show. */
static bool clear_the_way(const TsrStore *store, const TsrUuid *uuid, const char *path,
                          TsrError *error)
{
    TsrError failure;
    g_autoptr(TsrLevel) old = tsr_level_load_stored(path, &failure);
    if (old || failure.code == TSR_ERROR_NOT_FOUND)
        return true;
    if (failure.code == TSR_ERROR_TOO_NEW)
        return TSR_FAIL(error, failure.code, "%s", failure.message);
    return tsr_trash_take_draft(store, uuid, path, error);
}

bool tsr_store_save_draft(const TsrStore *store, const TsrLevel *level, TsrError *error)
{
    g_autoptr(json_t) document = tsr_level_to_json(level);
    json_object_set_new(document, TSR_DRAFT_BASE_KEY,
                        level->base ? json_string(level->base) : json_null());
    g_autofree char *text = tsr_json_format(document, TSR_LEVEL_MAX_BYTES, "the draft", error);
    g_autofree char *path = tsr_store_path(store, TSR_PART_DRAFTS, &level->uuid);
    return text && tsr_folder_make(store->folders[TSR_PART_DRAFTS], error) &&
           clear_the_way(store, &level->uuid, path, error) &&
           tsr_file_write(path, text, strlen(text), error);
}

static TsrLevel *read_draft(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *path = tsr_store_path(store, TSR_PART_DRAFTS, uuid);
    TsrLevel *level = tsr_level_load_stored(path, error);
    if (!level)
        return NULL;
    g_free(level->base);
    level->base = g_strdup(json_string_value(json_object_get(level->document, TSR_DRAFT_BASE_KEY)));
    json_object_del(level->document, TSR_DRAFT_BASE_KEY);
    /* A level that has no name yet doesn't take one from its draft's file. */
    if (json_string_length(json_object_get(json_object_get(level->document, "info"), "name")) == 0)
        level->name[0] = '\0';
    return level;
}

TsrLevel *tsr_store_load_draft(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    TsrLevel *draft = read_draft(store, uuid, error);
    g_autoptr(TsrLevel) saved = draft ? tsr_store_load(store, uuid, NULL) : NULL;
    /* Going back to the saved board brings back its creator's score, as before the draft. */
    if (saved && !g_str_equal(saved->fingerprint, draft->fingerprint))
        tsr_level_recall_creator_scores(draft, saved);
    return draft;
}

bool tsr_store_discard_draft(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *path = tsr_store_path(store, TSR_PART_DRAFTS, uuid);
    return clear_the_way(store, uuid, path, error) && tsr_file_remove(path, error);
}

static bool is_draft(TsrLevelFiles *files, const char *name, TsrUuid *uuid)
{
    return tsr_name_is_for(name, ".draft", uuid);
}

TsrLevelList *tsr_store_list_drafts(const TsrStore *store, TsrError *error)
{
    return tsr_store_list_part(store, TSR_PART_DRAFTS, is_draft, read_draft, error);
}
