#include "web/codes/list.h"

#include "view/codes/wording.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"

static const ViewCodeList *shown;
static uint64_t rows_to_come;

void web_codes_show_list(const ViewCodeList *list, uint64_t rows)
{
    shown = list;
    rows_to_come = rows;
}

json_t *web_codes_rows(unsigned first, unsigned count)
{
    json_t *rows = json_array();
    unsigned end = shown ? MIN(first + count, view_code_list_count(shown)) : 0;
    for (unsigned i = first; i < end; i++)
        json_array_append_new(rows,
                              json_pack("[oo]", web_taken_text(view_row_number(i, rows_to_come)),
                                        web_taken_text(view_code_list_at(shown, i))));
    return rows;
}

static void send_note(void *channel, const char *text)
{
    web_send(channel, web_text(text));
}

ViewListener web_codes_listener(void)
{
    ViewListener listener = web_listener("note");
    listener.note = send_note;
    return listener;
}

static unsigned count_in(void *ranges, unsigned first, unsigned count)
{
    unsigned selected = 0;
    for (size_t i = 0; i < json_array_size(ranges); i++) {
        const json_t *range = json_array_get(ranges, i);
        json_int_t from = MAX(first, json_integer_value(json_array_get(range, 0)));
        json_int_t to = MIN(first + count, json_integer_value(json_array_get(range, 1)));
        selected += (unsigned)MAX(to - from, 0);
    }
    return selected;
}

ViewCodeSelection web_codes_selection(const char *ranges)
{
    static json_t *last;
    json_decref(last);
    last = json_loads(ranges, 0, NULL);
    return (ViewCodeSelection){count_in, last};
}

static bool send_piece(const void *bytes, size_t size, void *unused)
{
    web_send_bytes("document", bytes, size);
    return true;
}

static bool keep(void *unused, TsrError *error)
{
    return true;
}

ViewDestination web_codes_destination(void)
{
    return (ViewDestination){send_piece, keep, g_free};
}
