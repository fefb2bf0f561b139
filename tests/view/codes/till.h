/* The sessions of the Series tab, on a ledger with the series "sale". It has 3,844 codes, and `run`
 * holds the three of its first batch. */
#ifndef TESTS_VIEW_CODES_TILL_H
#define TESTS_VIEW_CODES_TILL_H

#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/codes/series/next-batch.h"

typedef struct {
    Scratch *folder;
    ViewShapeForm *form;
    ViewSeriesSession *session;
    const ViewSeriesFigures *figures;
    ViewCodeRun *run;
    ViewNextBatch *next;
} Till;

static inline void till_create(const Till *till, const char *name)
{
    view_series_create(till->session, name, till->form);
    front_end_run_jobs();
}

static inline void till_refresh(const Till *till)
{
    front_end_run_jobs();
    view_series_refresh(till->session);
    front_end_run_jobs();
}

static inline Till till_open(void)
{
    front_end_reset();
    Scratch *folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "shop.sqlite", NULL);
    view_set_setting("codes", "ledger", path);
    view_set_setting("codes", "pattern", "SALE-##");
    ViewSeriesSession *session = view_series_session_new(front_end_listener);
    Till till = {folder,
                 view_shape_form_new(front_end_listener),
                 session,
                 view_series_figures(session),
                 view_code_run_new(front_end_listener),
                 view_next_batch_new(front_end_listener, session)};
    till_refresh(&till);
    g_assert_true(till.figures->is_empty);
    g_assert_null(view_next_batch_order(till.next, 3));
    till_create(&till, "sale");
    view_code_run_start(till.run, view_next_batch_order(till.next, 3));
    till_refresh(&till);
    return till;
}

static inline void till_close(Till *till)
{
    view_next_batch_free(till->next);
    view_code_run_free(till->run);
    view_series_session_free(till->session);
    view_shape_form_free(till->form);
    front_end_run_jobs();
    scratch_free(till->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Till, till_close)

static inline void till_scan(const Till *till, unsigned index)
{
    g_autofree char *code = view_code_list_at(view_code_run_list(till->run), index);
    view_series_type(till->session, code);
}

static inline const char *till_heading(const Till *till)
{
    front_end_run_jobs();
    const ViewCodeAnswer *answer = view_series_answer(till->session);
    return answer ? answer->heading : NULL;
}

#endif
