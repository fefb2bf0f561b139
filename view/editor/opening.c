#include "view/editor/opening.h"

#include "internal/autoptr.h"
#include "view/wording/sentence.h"

#define NOT_OPENED "Could Not Edit the Level"

/* Returns whether there was such a draft. */
static bool set_unreadable_draft_aside(ViewSelect *select, const TsrUuid *level)
{
    const TsrStore *store = view_select_store(select);
    TsrError damage;
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(store, level, &damage);
    if (draft || damage.code == TSR_ERROR_NOT_FOUND)
        return false;
    g_autofree char *cause = view_sentence(damage.message);
    g_autofree char *body = g_strconcat(cause, "\n\n",
                                        tsr_store_discard_draft(store, level, NULL)
                                            ? "The file is now kept in the store’s trash folder."
                                            : "The file has been left as it is.",
                                        NULL);
    view_alert_text(view_select_listener(select), "Could Not Recover the Unsaved Work", body);
    return true;
}

ViewDocument *view_open_to_edit(ViewSelect *select, const TsrUuid *uuid)
{
    bool lost_draft = uuid && set_unreadable_draft_aside(select, uuid);
    TsrError error;
    ViewDocument *document = view_document_open(view_select_store(select), uuid, &error);
    if (document)
        return document;
    /* A level that was only ever a draft has gone with it, which needs no second alert. */
    if (!lost_draft || error.code != TSR_ERROR_NOT_FOUND)
        view_alert(view_select_listener(select), NOT_OPENED, &error);
    view_select_refresh(select);
    return NULL;
}

ViewDocument *view_open_named_to_edit(ViewSelect *select, const char *uuid)
{
    TsrUuid parsed;
    TsrError error;
    if (!uuid || tsr_uuid_parse(uuid, &parsed, &error))
        return view_open_to_edit(select, uuid ? &parsed : NULL);
    view_alert(view_select_listener(select), NOT_OPENED, &error);
    return NULL;
}
