#include "web/spinner/sealed/session.h"

#include "view/spinner/sealed/session.h"
#include "view/spinner/turns.h"
#include "view/spinner/wording.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"
#include "web/spinner/session.h"
#include "web/spinner/stage.h"

static ViewSealed *sealed;

bool web_sealed_is_under_way(void)
{
    return view_sealed_is_under_way();
}

void web_sealed_start(void)
{
    sealed = view_sealed_new(web_listener("sealed"));
    web_lend_stage(WEB_STAGE_SEALED, view_sealed_stage(sealed));
}

json_t *web_sealed_page(void)
{
    static const char *const steps[] = {
        [VIEW_SEALED_SETUP] = "setup",     [VIEW_SEALED_SEAL] = "seal",
        [VIEW_SEALED_NUMBERS] = "numbers", [VIEW_SEALED_WINNERS] = "winners",
        [VIEW_SEALED_HOLDS] = "holds",     [VIEW_SEALED_FAILS] = "fails",
    };
    static const char *const matches[] = {
        [VIEW_SEAL_UNCOMPARED] = "uncompared",
        [VIEW_SEAL_MATCHES] = "matches",
        [VIEW_SEAL_DIFFERS] = "differs",
    };
    const ViewSealedPage *page = view_sealed_page(sealed);
    json_t *texts = json_pack("{so so so so so so so ss}", "heading", web_text(page->heading),
                              "body", web_text(page->body), "rules", web_text(page->rules), "seal",
                              web_text(page->seal), "numbers", web_text(page->numbers), "caveat",
                              web_text(page->caveat), "comparison", web_text(page->comparison),
                              "spin", page->spin_label);
    return json_pack("{ss si so si sb sb sb sb ss}", "step", steps[page->step], "number",
                     page->number, "texts", texts, "mostWinners", (int)page->most_winners,
                     "offersOnce", page->offers_once, "canSpin", page->can_spin, "canShowAll",
                     page->can_show_all, "hasReceipt", page->has_receipt, "match",
                     matches[page->match]);
}

void web_sealed_enter(void)
{
    view_sealed_enter(sealed, view_spinner_copy_remaining(web_spinner()),
                      view_spinner_title(web_spinner()));
}

void web_sealed_refresh(void)
{
    view_sealed_refresh(sealed);
}

void web_sealed_leave(void)
{
    view_sealed_leave(sealed);
}

char *web_sealed_seal(const char *count, bool once)
{
    return view_sealed_seal(sealed, count, once);
}

char *web_sealed_draw(const char *numbers)
{
    return view_sealed_draw(sealed, numbers);
}

void web_sealed_ask_numbers(void)
{
    view_sealed_ask_numbers(sealed);
}

void web_sealed_show_seal(void)
{
    view_sealed_show_seal(sealed);
}

void web_sealed_discard(void)
{
    view_sealed_discard(sealed);
}

void web_sealed_start_over(void)
{
    view_sealed_start_over(sealed);
}

void web_sealed_spin(void)
{
    view_sealed_spin(sealed);
}

void web_sealed_show_all(void)
{
    view_sealed_show_all(sealed);
}

void web_sealed_spin_next(void)
{
    view_sealed_spin_next(sealed);
}

bool web_sealed_tick(double now)
{
    return view_sealed_tick(sealed, now);
}

void web_sealed_check_file(const char *path)
{
    view_sealed_check_file(sealed, path);
}

void web_sealed_check_link(const char *fragment)
{
    view_sealed_check_link(sealed, fragment);
}

void web_sealed_check_earlier(const char *id)
{
    view_sealed_check_earlier(sealed, id);
}

void web_sealed_compare(const char *seal)
{
    view_sealed_compare(sealed, seal);
}

char *web_sealed_seal_text(void)
{
    return view_sealed_seal_text(sealed);
}

char *web_sealed_receipt(void)
{
    return view_sealed_receipt(sealed);
}

char *web_sealed_file_name(void)
{
    return view_sealed_file_name(sealed);
}

const char *web_sealed_seal_copied(void)
{
    return VIEW_SEAL_COPIED;
}

json_t *web_sealed_discard_question(void)
{
    ViewQuestion question = view_sealed_discard_question();
    return web_question(&question);
}

char *web_sealed_link(void)
{
    TsrError error;
    char *link = view_sealed_link(sealed, &error);
    ViewListener listener = web_listener("sealed");
    if (!link)
        view_alert(&listener, "Too Long for a Link", &error);
    return link;
}

static void add_row(const ViewSealedRow *row, void *rows)
{
    json_array_append_new(rows, json_pack("{so so so sb}", "id", web_text(row->id), "label",
                                          web_text(row->label), "detail", web_text(row->detail),
                                          "hasWon", row->has_won));
}

static json_t *with_more(json_t *rows, size_t more)
{
    return json_pack("{so si so}", "rows", rows, "count", (int)(json_array_size(rows) + more),
                     "more", web_taken_text(more > 0 ? view_more_rows(more) : NULL));
}

json_t *web_sealed_earlier(void)
{
    json_t *rows = json_array();
    return with_more(rows, view_sealed_each_earlier(add_row, rows));
}

json_t *web_sealed_winners(void)
{
    json_t *rows = json_array();
    return with_more(rows, view_sealed_each_winner(sealed, add_row, rows));
}

json_t *web_sealed_entries(const char *search)
{
    json_t *rows = json_array();
    return with_more(rows, view_sealed_each_entry(sealed, search, add_row, rows));
}
