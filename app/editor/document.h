/* A level that is open in the editor: its history, its draft, and what was last saved. */
#ifndef APP_DOCUMENT_H
#define APP_DOCUMENT_H

#include <tessera/editor.h>
#include <tessera/store.h>

typedef struct AppDocument AppDocument;

/* As app_editor_view_new(). */
AppDocument *app_document_open(const TsrStore *store, const TsrUuid *uuid, TsrError *error);
void app_document_free(AppDocument *document);

/* Change the board through the editor, and then call app_document_sync() to update the level. */
TsrEditor *app_document_editor(AppDocument *document);
void app_document_sync(AppDocument *document);
TsrLevel *app_document_level(AppDocument *document);

/* One step to undo, unless it gives the level its first name. */
bool app_document_set_details(AppDocument *document, const char *name, const char *const *creators,
                              TsrError *error);

bool app_document_is_modified(const AppDocument *document);
TsrSaveEffect app_document_save_effect(const AppDocument *document);
bool app_document_save(AppDocument *document, TsrSaveMode mode, TsrError *error);

/* Saves the work under a new UUID and goes on with that copy. The original stays as last saved. */
bool app_document_duplicate(AppDocument *document, TsrError *error);

/* Writes the draft, or removes it if there is no unsaved work. */
bool app_document_update_draft(AppDocument *document, TsrError *error);

/* Gives up the unsaved work: it no longer counts as modified, and its draft goes. A draft that
 * can't be removed is offered again later, since it must not keep the user in the editor. */
void app_document_abandon(AppDocument *document);

#endif
