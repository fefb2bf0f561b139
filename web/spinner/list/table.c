#include "web/spinner/list/table.h"

#include "web/bridge/json.h"
#include "web/spinner/session.h"

static json_t *pack_row(size_t index)
{
    g_auto(ViewTableRow) row = view_spinner_table_row(web_spinner(), index);
    return json_pack("{so ss ss sb sb}", "label", web_text(row.label), "weight", row.weight,
                     "chance", row.chance, "isTicked", row.is_ticked, "canTick", row.can_tick);
}

json_t *web_spinner_table(unsigned first, unsigned most)
{
    const ViewTable *table = view_entries_table(view_spinner_entries(web_spinner()));
    if (!table)
        return json_null();
    json_t *rows = json_array();
    for (size_t i = first; i < view_table_count(table) && i - first < most; i++)
        json_array_append_new(rows, pack_row(i));
    return json_pack("{so si so sb sb sb}", "rows", rows, "count", (int)view_table_count(table),
                     "tally", web_taken_text(view_table_tally(table)), "isAllTicked",
                     view_table_is_all_ticked(table), "isAnyTicked", view_table_ticked(table) > 0,
                     "hasChoice", view_table_has_choice(table));
}

void web_spinner_tick_row(unsigned index, bool is_in)
{
    view_spinner_tick_row(web_spinner(), index, is_in);
}

void web_spinner_tick_all_rows(bool is_in)
{
    view_spinner_tick_all_rows(web_spinner(), is_in);
}

void web_spinner_edit_as_text(void)
{
    view_spinner_edit_as_text(web_spinner());
}
