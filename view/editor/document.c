#include "view/editor/document.h"

#include <string.h>
#include <tessera/other-game.h>

#include "internal/autoptr.h"
#include "internal/review.h"
#include "view/editor/draft.h"

/* The editor's note has one of these for each creator score that was set, and then the details. */
#define SCORE_MARK "*"

struct ViewDocument {
    const TsrStore *store;
    TsrLevel *level;
    TsrLevel *saved; /* NULL for work that the store has no version of */
    TsrEditor *editor;
    char *first_details;  /* what a note without details stands for */
    GArray *other_scores; /* for each score that was set: the one on the far side of that step */
    guint scores_set;     /* how many of those steps the level has had */
    ViewDraft *draft;
    bool is_blank; /* `saved` is a new level, which is not in the store */
    bool abandoned;
};

/* The name and creators as text, for the editor's note. */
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

static guint scores_in_note(const ViewDocument *document)
{
    return (guint)strspn(tsr_editor_note(document->editor), SCORE_MARK);
}

static const char *details_in_note(const ViewDocument *document)
{
    return tsr_editor_note(document->editor) + scores_in_note(document);
}

static void set_note(ViewDocument *document, guint scores, const char *details)
{
    g_autofree char *marks = g_strnfill(scores, *SCORE_MARK);
    g_autofree char *note = g_strconcat(marks, details, NULL);
    tsr_editor_set_note(document->editor, note);
}

/* A swap, so that what a playtest has won since the step comes back with a redo. */
static void swap_score(ViewDocument *document, guint step)
{
    TsrScore *other = &g_array_index(document->other_scores, TsrScore, step);
    TsrScore score = tsr_level_creator_score(document->level);
    tsr_level_set_creator_score(document->level, *other);
    *other = score;
}

/* `level` may be NULL. */
static bool check_editable(const TsrLevel *level, TsrError *error)
{
    return !level || !tsr_level_game(level) || tsr_level_check_playable(level, error);
}

ViewDocument *view_document_open(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    TsrLevel *saved = uuid ? tsr_store_load(store, uuid, error) : tsr_level_new(error);
    TsrLevel *draft = uuid ? tsr_store_load_draft(store, uuid, NULL) : NULL;
    if ((!saved && !draft) || !check_editable(saved, error) || !check_editable(draft, error)) {
        tsr_level_free(saved);
        tsr_level_free(draft);
        return NULL;
    }
    ViewDocument *document = g_new0(ViewDocument, 1);
    document->store = store;
    document->saved = saved;
    document->level = draft ? draft : tsr_level_copy(saved);
    document->draft = view_draft_new(store, draft);
    document->is_blank = !uuid;
    document->first_details = pack_details(document->level);
    document->other_scores = g_array_new(FALSE, FALSE, sizeof(TsrScore));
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
    view_draft_free(document->draft);
    g_free(document->first_details);
    g_array_unref(document->other_scores);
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
    const char *noted = details_in_note(document);
    const char *wanted = *noted ? noted : document->first_details;
    g_autofree char *details = pack_details(document->level);
    if (!g_str_equal(details, wanted))
        unpack_details(document->level, wanted);
    tsr_level_set_board(document->level, tsr_editor_board(document->editor));
    while (document->scores_set < scores_in_note(document))
        swap_score(document, document->scores_set++);
    while (document->scores_set > scores_in_note(document))
        swap_score(document, --document->scores_set);
    document->abandoned = false;
}

void view_document_set_creator_score(ViewDocument *document, TsrScore score)
{
    g_array_set_size(document->other_scores, document->scores_set);
    g_array_append_val(document->other_scores, score);
    set_note(document, document->scores_set + 1, details_in_note(document));
    view_document_sync(document);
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
    set_note(document, document->scores_set,
             g_str_equal(details, document->first_details) ? "" : details);
    view_document_sync(document);
    return true;
}

bool view_document_is_modified(const ViewDocument *document)
{
    return !document->abandoned &&
           (!document->saved || !view_is_same_work(document->level, document->saved));
}

TsrSaveEffect view_document_save_effect(const ViewDocument *document)
{
    return tsr_store_save_effect(document->store, document->level);
}

static void mark_saved(ViewDocument *document)
{
    tsr_level_free(document->saved);
    document->saved = tsr_level_copy(document->level);
    document->is_blank = false;
}

bool view_document_save(ViewDocument *document, TsrSaveMode mode, TsrError *error)
{
    if (!view_draft_save_level(document->draft, document->level, mode, error))
        return false;
    mark_saved(document);
    return true;
}

void view_document_mark_unsaved(ViewDocument *document)
{
    g_clear_pointer(&document->saved, tsr_level_free);
}

bool view_document_duplicate(ViewDocument *document, TsrError *error)
{
    g_autoptr(TsrLevel) copy = tsr_level_duplicate(document->level, error);
    if (!copy || !tsr_store_save(document->store, copy, TSR_SAVE_IF_UNCHANGED, error))
        return false;
    (void)view_draft_discard(document->draft, NULL); /* the work is safe even if it stays */
    tsr_level_free(document->level);
    document->level = g_steal_pointer(&copy);
    g_autofree char *details = pack_details(document->level);
    set_note(document, document->scores_set, details);
    mark_saved(document);
    return true;
}

bool view_document_update_draft(ViewDocument *document, TsrError *error)
{
    if (!view_document_is_modified(document))
        return view_draft_discard(document->draft, error);
    return view_draft_write(document->draft, document->level, error);
}

const TsrUuid *view_document_kept_under(const ViewDocument *document)
{
    const TsrUuid *draft = view_draft_uuid(document->draft);
    if (draft || document->is_blank)
        return draft;
    return tsr_level_uuid(document->level);
}

void view_document_abandon(ViewDocument *document)
{
    (void)view_draft_discard(document->draft, NULL);
    document->abandoned = true;
}
