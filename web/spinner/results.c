#include "web/spinner/results.h"

#include "view/spinner/wording.h"
#include "web/bridge/json.h"
#include "web/spinner/session.h"

static const ViewRaffle *raffle(void)
{
    return view_spinner_raffle(web_spinner());
}

json_t *web_spinner_raffle(void)
{
    return json_pack("{so sb ss}", "tally",
                     web_taken_text(view_wheel_tally(view_raffle_wheel(raffle()))), "canToggle",
                     view_spinner_can_toggle_out(web_spinner()), "toggleLabel",
                     view_spinner_toggle_label(web_spinner()));
}

static json_t *results(const GPtrArray *labels, bool can_put_back, const char *placeholder)
{
    json_t *rows = json_array();
    for (guint i = labels->len; i-- > 0 && json_array_size(rows) < VIEW_SPINNER_MOST_ROWS;) {
        const char *label = labels->pdata[i];
        json_array_append_new(
            rows, json_pack("{si so so}", "index", (int)i, "label", web_text(label), "putBack",
                            web_taken_text(can_put_back ? view_put_back_name(label) : NULL)));
    }
    return json_pack("{so ss}", "rows", rows, "placeholder", placeholder);
}

json_t *web_spinner_history(void)
{
    return results(view_raffle_history(raffle()), false, VIEW_NO_HISTORY);
}

json_t *web_spinner_out(void)
{
    return results(view_raffle_out(raffle()), true, VIEW_NOBODY_OUT);
}

void web_spinner_toggle_out(void)
{
    view_spinner_toggle_out(web_spinner());
}

void web_spinner_put_back(unsigned index)
{
    view_spinner_put_back(web_spinner(), index);
}

void web_spinner_put_all_back(void)
{
    view_spinner_put_all_back(web_spinner());
}

char *web_spinner_history_text(void)
{
    return view_labels_text(view_raffle_history(raffle()));
}

const char *web_spinner_history_copied(void)
{
    return VIEW_HISTORY_COPIED;
}

json_t *web_spinner_clear_history_question(void)
{
    ViewQuestion question = view_clear_history_question();
    return web_question(&question);
}

void web_spinner_clear_history(void)
{
    view_spinner_clear_history(web_spinner());
}
