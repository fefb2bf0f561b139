#include "view/editor/document.h"

#include "internal/autoptr.h"

struct ViewDocument {
    const TsrStore *store;
    TsrLevel *level;
    TsrLevel *saved; /* NULL for a draft whose level is not in the store */
    TsrEditor *editor;
    char *first_details; /* what the editor's empty note stands for */
    bool has_draft;
    bool abandoned;
};

/* The name and creators as text, to be the editor's note. */
static char *pack_details(const TsrLevel *level)
{
    g_autoptr(GVariant) details = g_variant_ref_sink(
        g_variant_new("(s^as)", tsr_level_name(level), tsr_level_creators(level)));
    return g_variant_print(details, TRUE);
}

static void unpack_details(TsrLevel *level, const char *text)
{
    g_autoptr(GVariant) details = g_variant_parse(NULL, text, NULL, NULL, NULL);
    const char *name;
    g_autofree const char **creators = NULL;
    g_variant_get(details, "(&s^a&s)", &name, &creators);
    (void)tsr_level_set_name(level, name, NULL); /* the level has had both before */
    (void)tsr_level_set_creators(level, creators, NULL);
}

ViewDocument *view_document_open(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    TsrLevel *saved = uuid ? tsr_store_load(store, uuid, error) : tsr_level_new(error);
    TsrLevel *draft = uuid ? tsr_store_load_draft(store, uuid, NULL) : NULL;
    if (!saved && !draft)
        return NULL;
    ViewDocument *document = g_new0(ViewDocument, 1);
    document->store = store;
    document->saved = saved;
    document->level = draft ? draft : tsr_level_copy(saved);
    document->has_draft = draft != NULL;
    document->first_details = pack_details(document->level);
    /* The draft is a step on from the saved board, so that undo leads back to it. */
    document->editor = tsr_editor_new(tsr_level_board(saved ? saved : draft));
    tsr_editor_set_board(document->editor, tsr_level_board(document->level));
    return document;
}

void view_document_free(ViewDocument *document)
{
    tsr_level_free(document->level);
    tsr_level_free(document->saved);
    tsr_editor_free(document->editor);
    g_free(document->first_details);
    g_free(document);
}

TsrEditor *view_document_editor(ViewDocument *document)
{
    return document->editor;
}

TsrLevel *view_document_level(ViewDocument *document)
{
    return document->level;
}

void view_document_sync(ViewDocument *document)
{
    const char *note = tsr_editor_note(document->editor);
    const char *wanted = *note ? note : document->first_details;
    g_autofree char *details = pack_details(document->level);
    if (!g_str_equal(details, wanted))
        unpack_details(document->level, wanted);
    tsr_level_set_board(document->level, tsr_editor_board(document->editor));
    document->abandoned = false;
}

bool view_document_set_details(ViewDocument *document, const char *name,
                               const char *const *creators, TsrError *error)
{
    g_autoptr(TsrLevel) trial = tsr_level_copy(document->level);
    if (!tsr_level_set_name(trial, name, error) || !tsr_level_set_creators(trial, creators, error))
        return false;
    g_autofree char *details = pack_details(trial);
    if (*tsr_level_name(document->level) == '\0') {
        g_free(document->first_details);
        document->first_details = g_strdup(details);
    }
    tsr_editor_set_note(document->editor,
                        g_str_equal(details, document->first_details) ? "" : details);
    view_document_sync(document);
    return true;
}

bool view_document_is_modified(const ViewDocument *document)
{
    const TsrLevel *now = document->level;
    const TsrLevel *saved = document->saved;
    if (document->abandoned || !saved)
        return !document->abandoned;
    return !tsr_board_equal(tsr_level_board(now), tsr_level_board(saved)) ||
           !g_str_equal(tsr_level_name(now), tsr_level_name(saved)) ||
           !g_strv_equal(tsr_level_creators(now), tsr_level_creators(saved)) ||
           tsr_level_creator_score(now).moves != tsr_level_creator_score(saved).moves ||
           tsr_level_creator_score(now).distance != tsr_level_creator_score(saved).distance;
}

TsrSaveEffect view_document_save_effect(const ViewDocument *document)
{
    return tsr_store_save_effect(document->store, document->level);
}

static void mark_saved(ViewDocument *document)
{
    tsr_level_free(document->saved);
    document->saved = tsr_level_copy(document->level);
    document->has_draft = false;
}

bool view_document_save(ViewDocument *document, TsrSaveMode mode, TsrError *error)
{
    if (!tsr_store_save(document->store, document->level, mode, error))
        return false;
    mark_saved(document);
    return true;
}

static bool discard_draft(ViewDocument *document, TsrError *error)
{
    if (document->has_draft &&
        !tsr_store_discard_draft(document->store, tsr_level_uuid(document->level), error))
        return false;
    document->has_draft = false;
    return true;
}

bool view_document_duplicate(ViewDocument *document, TsrError *error)
{
    g_autoptr(TsrLevel) copy = tsr_level_duplicate(document->level, error);
    if (!copy || !tsr_store_save(document->store, copy, TSR_SAVE_IF_UNCHANGED, error))
        return false;
    (void)discard_draft(document, NULL); /* the work is safe even if its old draft stays */
    tsr_level_free(document->level);
    document->level = g_steal_pointer(&copy);
    g_autofree char *details = pack_details(document->level);
    tsr_editor_set_note(document->editor, details);
    mark_saved(document);
    return true;
}

bool view_document_update_draft(ViewDocument *document, TsrError *error)
{
    if (!view_document_is_modified(document))
        return discard_draft(document, error);
    document->has_draft = true;
    return tsr_store_save_draft(document->store, document->level, error);
}

void view_document_abandon(ViewDocument *document)
{
    (void)discard_draft(document, NULL);
    document->abandoned = true;
}
