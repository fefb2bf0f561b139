/* The draft of one open document. A level has one place for a draft, and may be open in several
 * editors, as in two tabs of a browser. So work that this editor has not seen is never replaced:
 * its own draft then goes aside, as that of a copy of the level. */
#ifndef VIEW_EDITOR_DRAFT_H
#define VIEW_EDITOR_DRAFT_H

#include <tessera/store.h>

typedef struct ViewDraft ViewDraft;

/* `found` is the draft that the editing begins from, or NULL. The store must outlive the result. */
ViewDraft *view_draft_new(const TsrStore *store, const TsrLevel *found);
void view_draft_free(ViewDraft *draft);

/* Are the board, the name, the creators and their score the same? */
bool view_is_same_work(const TsrLevel *a, const TsrLevel *b);

/* Writes nothing if the store has it already. */
bool view_draft_write(ViewDraft *draft, const TsrLevel *level, TsrError *error);
bool view_draft_discard(ViewDraft *draft, TsrError *error);

/* As tsr_store_save(), but the only draft that goes is this one. */
bool view_draft_save_level(ViewDraft *draft, TsrLevel *level, TsrSaveMode mode, TsrError *error);

/* The UUID that it is kept under, or NULL if there is no draft. */
const TsrUuid *view_draft_uuid(const ViewDraft *draft);

#endif
