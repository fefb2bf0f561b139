#include "web/codes/run.h"

#include "view/codes/graph.h"
#include "view/codes/shape-form.h"
#include "view/host.h"
#include "view/wording/sentence.h"
#include "web/bridge/canvas.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"
#include "web/codes/list.h"

static ViewCodeRun *run;

static void send_figures(void *unused, unsigned what)
{
    const ViewCodeRunFigures *figures = view_code_run_figures(run);
    const ViewCodeList *list = view_code_run_list(run);
    web_codes_show_list(list, view_code_run_order(run)->count);
    web_send("figures",
             json_pack("{so sb sb si s{sf so so so sb}}", "status", web_text(figures->status),
                       "hasFailed", figures->has_failed, "isRunning", view_code_run_is_running(run),
                       "count", (int)view_code_list_count(list), "tally", "fraction",
                       figures->fraction, "unique", web_text(figures->unique), "duplicates",
                       web_text(figures->duplicates), "expected", web_text(figures->expected),
                       "hasGraph", figures->has_graph));
}

static void start(ViewCodeOrder *order)
{
    ViewListener listener = web_codes_listener();
    listener.changed = send_figures;
    run = view_code_run_new(listener);
    view_code_run_start(run, order);
}

void web_codes_start(const char *method, unsigned count, const char *elements, size_t slots,
                     const char *pattern, const char *separator, unsigned flags,
                     const char *blocked, const char *excluded, size_t encoding, const char *sheet)
{
    ViewShapeFields fields = {elements, slots,    pattern,  separator, flags,
                              blocked,  excluded, encoding, sheet};
    start(view_code_order_new(view_shape_fields_spec(&fields), view_code_method_named(method),
                              count));
}

static TsrCodes *give_up(const ViewCodeOrder *order, ViewJob *job, char **outcome, TsrError *error)
{
    view_fail(error, TSR_ERROR_CANCELLED, "stopped");
    return NULL;
}

void web_codes_start_stopped(const char *method, unsigned count)
{
    ViewCodeOrder *order = view_code_order_new(NULL, view_code_method_named(method), count);
    order->start = give_up;
    start(order);
}

bool web_codes_tick(void)
{
    return view_code_run_tick(run, view_now());
}

void web_codes_stop(void)
{
    view_code_run_stop(run);
}

void web_codes_draw_graph(double width, double height)
{
    view_draw_duplicates(web_canvas(), run, width, height);
}

char *web_codes_copy(const char *ranges)
{
    return view_code_run_copy(run, web_codes_selection(ranges));
}

char *web_codes_export(const char *suffix)
{
    view_code_run_export(run, view_code_format_for(suffix), web_codes_destination());
    return view_code_run_file_name(run, suffix);
}
