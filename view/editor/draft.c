#include "view/editor/draft.h"

#include <string.h>

#include "internal/autoptr.h"

struct ViewDraft {
    const TsrStore *store;
    TsrLevel *kept; /* as it was last read or written, or NULL */
};

ViewDraft *view_draft_new(const TsrStore *store, const TsrLevel *found)
{
    ViewDraft *draft = g_new(ViewDraft, 1);
    *draft = (ViewDraft){store, found ? tsr_level_copy(found) : NULL};
    return draft;
}

void view_draft_free(ViewDraft *draft)
{
    tsr_level_free(draft->kept);
    g_free(draft);
}

bool view_is_same_work(const TsrLevel *a, const TsrLevel *b)
{
    return tsr_board_equal(tsr_level_board(a), tsr_level_board(b)) &&
           g_str_equal(tsr_level_name(a), tsr_level_name(b)) &&
           g_strv_equal(tsr_level_creators(a), tsr_level_creators(b)) &&
           tsr_level_creator_score(a).moves == tsr_level_creator_score(b).moves &&
           tsr_level_creator_score(a).distance == tsr_level_creator_score(b).distance;
}

const TsrUuid *view_draft_uuid(const ViewDraft *draft)
{
    return draft->kept ? tsr_level_uuid(draft->kept) : NULL;
}

static bool is_kept_under(const ViewDraft *draft, const TsrLevel *level)
{
    return draft->kept &&
           memcmp(view_draft_uuid(draft), tsr_level_uuid(level), sizeof(TsrUuid)) == 0;
}

static bool is_in_store(const ViewDraft *draft, const TsrLevel *level)
{
    g_autoptr(TsrLevel) found = tsr_store_load_draft(draft->store, tsr_level_uuid(level), NULL);
    return found && view_is_same_work(found, level);
}

/* Another editor may have gone on from it, saved it or discarded it. */
static void forget_if_taken(ViewDraft *draft)
{
    if (draft->kept && !is_in_store(draft, draft->kept))
        g_clear_pointer(&draft->kept, tsr_level_free);
}

/* NULL unless the level's place for a draft holds the work of another editor. */
static TsrLevel *load_other_work(const ViewDraft *draft, const TsrLevel *level)
{
    if (is_kept_under(draft, level))
        return NULL;
    g_autoptr(TsrLevel) found = tsr_store_load_draft(draft->store, tsr_level_uuid(level), NULL);
    return found && !view_is_same_work(found, level) ? g_steal_pointer(&found) : NULL;
}

/* A draft that is aside already keeps its UUID, which a level takes from its file's name. */
static TsrLevel *copy_aside(const ViewDraft *draft, const TsrLevel *level, TsrError *error)
{
    g_autoptr(TsrLevel) copy = tsr_level_duplicate(level, error);
    if (!copy || !draft->kept)
        return g_steal_pointer(&copy);
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autofree char *name =
        g_strconcat(tsr_uuid_format(view_draft_uuid(draft), uuid), ".level", NULL);
    g_autofree char *text = tsr_level_format(copy, error);
    return text ? tsr_level_parse(text, strlen(text), name, error) : NULL;
}

bool view_draft_write(ViewDraft *draft, const TsrLevel *level, TsrError *error)
{
    forget_if_taken(draft);
    g_autoptr(TsrLevel) other = load_other_work(draft, level);
    g_autoptr(TsrLevel) next = other ? copy_aside(draft, level, error) : tsr_level_copy(level);
    if (!next)
        return false;
    bool stays = is_kept_under(draft, next);
    if (stays && view_is_same_work(draft->kept, next))
        return true;
    bool written = tsr_store_save_draft(draft->store, next, error);
    /* If only the last sync failed, the file is this editor's all the same. */
    if (!written && !is_in_store(draft, next))
        return false;
    if (written && !stays)
        (void)view_draft_discard(draft, NULL); /* the work is safe even if its old draft stays */
    tsr_level_free(draft->kept);
    /* A copy that has no name was given its file's, which a draft does not keep. */
    draft->kept = other ? tsr_store_load_draft(draft->store, tsr_level_uuid(next), NULL)
                        : g_steal_pointer(&next);
    return written;
}

bool view_draft_discard(ViewDraft *draft, TsrError *error)
{
    forget_if_taken(draft);
    if (draft->kept && !tsr_store_discard_draft(draft->store, view_draft_uuid(draft), error))
        return false;
    g_clear_pointer(&draft->kept, tsr_level_free);
    return true;
}

bool view_draft_save_level(ViewDraft *draft, TsrLevel *level, TsrSaveMode mode, TsrError *error)
{
    forget_if_taken(draft);
    g_autoptr(TsrLevel) other = load_other_work(draft, level);
    if (!tsr_store_save(draft->store, level, mode, error))
        return false;
    /* The save stands, whatever becomes of these. */
    (void)view_draft_discard(draft, NULL);
    if (other)
        (void)tsr_store_save_draft(draft->store, other, NULL);
    return true;
}
