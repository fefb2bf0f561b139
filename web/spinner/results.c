#include "web/spinner/results.h"

#include "view/spinner/wording.h"
#include "web/bridge/json.h"
#include "web/spinner/session.h"

bool web_spinner_has_record(void)
{
    return *view_spinner_title(web_spinner()) != '\0';
}

void web_spinner_refresh(void)
{
    view_spinner_refresh(web_spinner());
}

json_t *web_spinner_raffle(void)
{
    const ViewSpinner *spinner = web_spinner();
    return json_pack("{so sb ss ss}", "tally", web_taken_text(view_spinner_tally(spinner)),
                     "canToggle", view_spinner_can_toggle_out(spinner), "toggleLabel",
                     view_spinner_toggle_label(spinner), "spinLabel",
                     view_spinner_spin_label(spinner));
}

static void add_row(const ViewTurnRow *row, void *rows)
{
    json_array_append_new(rows, json_pack("{si so so sb so}", "number", (int)row->number, "label",
                                          web_text(row->label), "detail", web_text(row->detail),
                                          "isAbsent", row->is_absent, "putBack",
                                          web_taken_text(view_put_back_name(row->label))));
}

static json_t *with_remark(json_t *rows, size_t more, const char *placeholder)
{
    json_t *remark = more > 0 ? web_taken_text(view_more_rows(more))
                              : web_text(json_array_size(rows) == 0 ? placeholder : NULL);
    return json_pack("{so so}", "rows", rows, "remark", remark);
}

json_t *web_spinner_history(void)
{
    json_t *rows = json_array();
    return with_remark(rows, view_spinner_each_win(web_spinner(), add_row, rows), VIEW_NO_HISTORY);
}

json_t *web_spinner_out(void)
{
    json_t *rows = json_array();
    return with_remark(rows, view_spinner_each_out(web_spinner(), add_row, rows), VIEW_NOBODY_OUT);
}

json_t *web_spinner_people(const char *search)
{
    json_t *rows = json_array();
    return with_remark(rows, view_spinner_each_person(web_spinner(), search, add_row, rows),
                       VIEW_REGISTER_NOBODY);
}

void web_spinner_toggle_out(void)
{
    view_spinner_toggle_out(web_spinner());
}

void web_spinner_bring_back(const char *label)
{
    view_spinner_bring_back(web_spinner(), label);
}

json_t *web_spinner_round_question(void)
{
    ViewQuestion question = view_spinner_round_question(web_spinner());
    return web_question(&question);
}

void web_spinner_put_all_back(void)
{
    view_spinner_put_all_back(web_spinner());
}

json_t *web_spinner_register_wording(void)
{
    return json_pack("{ss ss}", "heading", VIEW_REGISTER_HEADING, "body", VIEW_REGISTER_BODY);
}

void web_spinner_set_absent(const char *label, bool absent)
{
    view_spinner_set_absent(web_spinner(), label, absent);
}

void web_spinner_excuse_winner(void)
{
    view_spinner_excuse_winner(web_spinner());
}

char *web_spinner_history_text(void)
{
    return view_spinner_history_lines(web_spinner());
}

const char *web_spinner_history_copied(void)
{
    return VIEW_HISTORY_COPIED;
}

char *web_spinner_history_csv(void)
{
    return view_spinner_history_csv(web_spinner());
}

char *web_spinner_history_file_name(void)
{
    return view_spinner_history_file_name(web_spinner());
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
