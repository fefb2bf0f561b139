/* A level that is open in the editor: its history, its draft, and what was last saved. */
#ifndef VIEW_EDITOR_DOCUMENT_H
#define VIEW_EDITOR_DOCUMENT_H

#include <tessera/editor.h>
#include <tessera/store.h>

typedef struct ViewDocument ViewDocument;

/* Opens a level of the store, or a new one if `uuid` is NULL. Where the store has a draft under
 * that UUID, it opens the draft, as unsaved work. The store must outlive the result. */
ViewDocument *view_document_open(const TsrStore *store, const TsrUuid *uuid, TsrError *error);
void view_document_free(ViewDocument *document);

/* Change the board through the editor, and then call view_document_sync() to update the level. */
TsrEditor *view_document_editor(ViewDocument *document);
void view_document_sync(ViewDocument *document);
TsrLevel *view_document_level(ViewDocument *document);

/* One step to undo, unless it gives the level its first name. */
bool view_document_set_details(ViewDocument *document, const char *name,
                               const char *const *creators, TsrError *error);

/* One step to undo. */
void view_document_set_creator_score(ViewDocument *document, TsrScore score);

bool view_document_is_modified(const ViewDocument *document);
TsrSaveEffect view_document_save_effect(const ViewDocument *document);
bool view_document_save(ViewDocument *document, TsrSaveMode mode, TsrError *error);

/* Takes back the last save: all the work counts as modified again. */
void view_document_mark_unsaved(ViewDocument *document);

/* Saves the work under a new UUID and goes on with that copy. The original stays as last saved. */
bool view_document_duplicate(ViewDocument *document, TsrError *error);

/* Writes the draft, or removes it if there is no unsaved work. */
bool view_document_update_draft(ViewDocument *document, TsrError *error);

/* The UUID that opens this work again, which is another level's if the draft has gone aside, as
 * draft.h tells. NULL for a new level of which the store has nothing. */
const TsrUuid *view_document_kept_under(const ViewDocument *document);

/* Gives up the unsaved work: it no longer counts as modified, and its draft goes. A draft that
 * can't be removed is offered again later, since it must not keep the user in the editor. */
void view_document_abandon(ViewDocument *document);

#endif
