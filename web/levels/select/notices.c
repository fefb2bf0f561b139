#include "web/levels/select/notices.h"

#include "view/levels/notices.h"
#include "view/levels/trash.h"
#include "web/bridge/json.h"
#include "web/levels/session.h"

json_t *web_levels_order_notice(void)
{
    g_autofree char *text = view_order_notice(web_select());
    return web_store_text(text);
}

json_t *web_levels_draft_notice(void)
{
    TsrUuid level;
    char *text = view_draft_notice(web_select(), &level);
    return text ? json_pack("{so so}", "text", web_taken_text(text), "level", web_uuid(&level))
                : json_null();
}

json_t *web_levels_discard_question(void)
{
    ViewQuestion question = view_discard_draft_question();
    return web_question(&question);
}

void web_levels_discard_draft(const char *level)
{
    TsrUuid uuid = web_uuid_of(level);
    view_discard_draft(web_select(), &uuid);
}

json_t *web_levels_trash(void)
{
    g_autoptr(GArray) items = view_trash_items(web_select());
    json_t *listed = json_array();
    for (guint i = 0; i < items->len; i++) {
        const ViewTrashItem *item = &g_array_index(items, ViewTrashItem, i);
        json_array_append_new(listed,
                              json_pack("{so so so}", "level", web_uuid(&item->level), "name",
                                        web_text(item->name), "byline", web_text(item->byline)));
    }
    ViewQuestion question = view_trash_question(items->len);
    return json_pack("{so so}", "question", web_question(&question), "items", listed);
}
