#include "view/codes/series/session.h"

#include "view/codes/series/batch-wording.h"
#include "view/codes/series/ledger-job.h"
#include "view/codes/series/place.h"
#include "view/host.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

struct ViewSeriesSession {
    ViewListener listener;
    char *location; /* NULL for the usual ledger */
    ViewSeriesFigures figures;
    char *typed;
    ViewCodeAnswer *answer;
    bool is_answer_on_typed;
    ViewCodeRequest last; /* of those for the code in the field */
    GPtrArray *jobs;      /* those under way */
    unsigned ticket;      /* of the latest job; an earlier one's counts are stale */
    bool is_judging;
    GQueue waiting; /* of jobs that judge a code */
};

/* Takes over `text`. */
static void replace(char **place, char *text)
{
    g_free(*place);
    *place = text;
}

void view_series_forget_verdict(ViewSeriesSession *session)
{
    g_clear_pointer(&session->answer, view_code_answer_free);
    session->last = VIEW_CODE_CHECK;
    view_changed(&session->listener, VIEW_SERIES_VERDICT | VIEW_SERIES_ACTIONS);
}

static void set_name(ViewSeriesSession *session, const char *name)
{
    if (!g_str_equal(name, session->figures.name))
        view_series_forget_verdict(session);
    view_set_setting(VIEW_CODES_SETTINGS, "series", name);
    replace(&session->figures.name, g_strdup(name));
}

static void take_figures(ViewSeriesSession *session, ViewLedgerJob *job, const TsrError *error)
{
    ViewSeriesFigures *figures = &session->figures;
    const char *trouble = error ? error->message : job->warning;
    if (job->series) {
        set_name(session, tsr_series_name(job->series));
        replace(&figures->pattern, g_strdup(tsr_shape_pattern(tsr_series_shape(job->series))));
        replace(&figures->issued, view_grouped_count(tsr_series_issued(job->series)));
        replace(&figures->redeemed, view_grouped_count(job->redeemed));
        replace(&figures->left, view_series_left(job->series, true));
    }
    replace(&figures->trouble, trouble ? view_sentence(trouble) : NULL);
    g_strfreev(figures->names);
    figures->names = g_strdupv(job->names);
    figures->has_series = job->series != NULL;
    figures->is_empty = !error && !job->series;
    view_changed(&session->listener, VIEW_SERIES_LEDGER);
}

/* A change is always told. A check is not, once the field holds another code. */
static void take_verdict(ViewSeriesSession *session, ViewLedgerJob *job)
{
    session->is_judging = false;
    bool is_on_typed = g_str_equal(job->typed, session->typed);
    if (!job->verdict) {
        view_series_forget_verdict(session);
    } else if (is_on_typed || job->request != VIEW_CODE_CHECK) {
        view_code_answer_free(session->answer);
        session->answer = view_code_answer_new(job->verdict, job->request);
        session->is_answer_on_typed = is_on_typed;
        view_changed(&session->listener, VIEW_SERIES_VERDICT | VIEW_SERIES_ACTIONS);
        view_announce(&session->listener, "%s", session->answer->spoken);
    }
}

/* NULL if the job did what the user asked of it, though it may have failed after that. */
static const char *failure_heading(const ViewLedgerJob *job, const TsrError *error)
{
    if (error && job->spec)
        return "Could Not Create the Series";
    if (error && job->typed && !job->verdict)
        return view_code_request_failure(job->request);
    return NULL;
}

static void start_job(ViewSeriesSession *session, ViewLedgerJob *job);

static void take_job(void *owner, void *data, const TsrError *error)
{
    ViewSeriesSession *session = owner;
    ViewLedgerJob *job = data;
    const char *failure = failure_heading(job, error);
    g_ptr_array_remove(session->jobs, job);
    if (job->typed)
        take_verdict(session, job);
    if (failure)
        view_alert(&session->listener, failure, error);
    else if (job->ticket == session->ticket || job->spec)
        take_figures(session, job, error);
    if (job->spec && !error)
        view_series_refresh(session); /* which outdates any job that began before it existed */
    if (!session->is_judging && !g_queue_is_empty(&session->waiting))
        start_job(session, g_queue_pop_head(&session->waiting));
}

static ViewLedgerJob *new_job(const ViewSeriesSession *session, const char *name)
{
    ViewLedgerJob *job = g_new(ViewLedgerJob, 1);
    *job = (ViewLedgerJob){.location = g_strdup(session->location), .name = g_strdup(name)};
    return job;
}

/* Takes over the job. */
static void start_job(ViewSeriesSession *session, ViewLedgerJob *job)
{
    static const ViewJobKind kind = {view_ledger_job_run, take_job, view_ledger_job_free,
                                     .must_finish = true};
    job->ticket = ++session->ticket;
    session->is_judging |= job->typed != NULL;
    g_ptr_array_add(session->jobs, job);
    view_job_start(&job->job, &kind, session, job);
}

static void set_location(ViewSeriesSession *session, const char *typed)
{
    replace(&session->location, view_ledger_location(typed));
    replace(&session->figures.ledger, view_ledger_caption(session->location));
}

ViewSeriesSession *view_series_session_new(ViewListener listener)
{
    ViewSeriesSession *session = g_new(ViewSeriesSession, 1);
    *session = (ViewSeriesSession){listener, .typed = g_strdup(""), .jobs = g_ptr_array_new()};
    g_autofree char *location = view_remembered_ledger();
    set_location(session, location);
    session->figures.name = view_setting(VIEW_CODES_SETTINGS, "series", "");
    return session;
}

static void clear_figures(ViewSeriesFigures *figures)
{
    g_free(figures->ledger);
    g_free(figures->trouble);
    g_strfreev(figures->names);
    g_free(figures->name);
    g_free(figures->pattern);
    g_free(figures->issued);
    g_free(figures->redeemed);
    g_free(figures->left);
}

void view_series_session_free(ViewSeriesSession *session)
{
    if (!session)
        return;
    for (guint i = 0; i < session->jobs->len; i++) {
        ViewLedgerJob *job = session->jobs->pdata[i];
        view_job_drop(&job->job);
    }
    g_ptr_array_unref(session->jobs);
    g_queue_clear_full(&session->waiting, view_ledger_job_free);
    clear_figures(&session->figures);
    view_code_answer_free(session->answer);
    g_free(session->typed);
    g_free(session->location);
    g_free(session);
}

const ViewSeriesFigures *view_series_figures(const ViewSeriesSession *session)
{
    return &session->figures;
}

const char *view_series_location(const ViewSeriesSession *session)
{
    return session->location;
}

void view_series_refresh(ViewSeriesSession *session)
{
    start_job(session, new_job(session, session->figures.name));
}

void view_series_choose(ViewSeriesSession *session, const char *name)
{
    set_name(session, name);
    view_series_refresh(session);
}

void view_series_use_ledger(ViewSeriesSession *session, const char *typed)
{
    set_location(session, typed);
    view_remember_ledger(session->location);
    session->figures.has_series = false;
    view_series_forget_verdict(session);
    view_changed(&session->listener, VIEW_SERIES_LEDGER);
    view_series_refresh(session);
}

char *view_series_propose(const ViewSeriesSession *session, const ViewShapeForm *form)
{
    if (view_shape_form_has_fault(form)) {
        view_note(&session->listener, "Correct the shape first");
        return NULL;
    }
    const char *summary = view_shape_form_summary(form);
    return g_strconcat("The series keeps for good what is set under Shape", summary ? ":\n" : "",
                       summary ? summary : "", ".", NULL);
}

void view_series_create(ViewSeriesSession *session, const char *name, const ViewShapeForm *form)
{
    ViewLedgerJob *job = new_job(session, name);
    job->spec = view_shape_form_spec(form);
    start_job(session, job);
}

void view_series_type(ViewSeriesSession *session, const char *code)
{
    replace(&session->typed, g_strdup(code));
    view_series_forget_verdict(session);
}

/* A double click must not answer "already redeemed" to the one who redeemed it. */
bool view_series_can(const ViewSeriesSession *session, ViewCodeRequest request)
{
    if (request == VIEW_CODE_CHECK)
        return true;
    if (request == session->last)
        return false;
    if (request == VIEW_CODE_REDEEM)
        return true;
    if (!session->answer || !session->is_answer_on_typed)
        return *session->typed != '\0';
    TsrCodeStatus status = session->answer->status;
    if (request == VIEW_CODE_UNREDEEM)
        return status == TSR_CODE_STATUS_REDEEMED || status == TSR_CODE_STATUS_ALREADY_REDEEMED;
    return status == TSR_CODE_STATUS_ISSUED || status == TSR_CODE_STATUS_EXPIRED;
}

bool view_series_can_ask_for_ref(const ViewSeriesSession *session)
{
    return *session->typed && view_series_can(session, VIEW_CODE_REDEEM);
}

char *view_series_cancel_warning(const ViewSeriesSession *session)
{
    return view_cancel_code_warning(session->typed);
}

void view_series_judge(ViewSeriesSession *session, ViewCodeRequest request, const char *ref)
{
    if (!*session->typed || (request == session->last && request != VIEW_CODE_CHECK))
        return;
    session->last = request;
    view_changed(&session->listener, VIEW_SERIES_ACTIONS);
    ViewLedgerJob *job = new_job(session, session->figures.name);
    job->typed = g_strdup(session->typed);
    job->request = request;
    job->ref = ref ? g_strstrip(g_strdup(ref)) : NULL;
    if (session->is_judging)
        g_queue_push_tail(&session->waiting, job);
    else
        start_job(session, job);
}

const ViewCodeAnswer *view_series_answer(const ViewSeriesSession *session)
{
    return session->answer;
}
