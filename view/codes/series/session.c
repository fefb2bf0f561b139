#include "view/codes/series/session.h"

#include <string.h>

#include "view/codes/series/ledger-job.h"
#include "view/host.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

struct ViewSeriesSession {
    ViewListener listener;
    char *location; /* NULL for the usual ledger */
    ViewSeriesFigures figures;
    char *typed;
    TsrCodeVerdict *verdict;
    bool can_redeem;
    GPtrArray *jobs; /* those under way */
    unsigned ticket; /* of the latest job; an earlier one's counts are stale */
    bool is_judging;
    GQueue waiting; /* of jobs that judge a code */
};

/* Takes over `text`. */
static void replace(char **place, char *text)
{
    g_free(*place);
    *place = text;
}

static void forget_verdict(ViewSeriesSession *session)
{
    g_clear_pointer(&session->verdict, tsr_code_verdict_free);
    session->can_redeem = true;
    view_changed(&session->listener, VIEW_SERIES_VERDICT | VIEW_SERIES_ACTIONS);
}

static void set_name(ViewSeriesSession *session, const char *name)
{
    if (!g_str_equal(name, session->figures.name))
        forget_verdict(session);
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

/* A redemption is always told. A check is not, once the field holds another code. */
static void take_verdict(ViewSeriesSession *session, ViewLedgerJob *job)
{
    session->is_judging = false;
    if (!job->verdict) {
        forget_verdict(session);
    } else if (job->redeem || g_str_equal(job->typed, session->typed)) {
        tsr_code_verdict_free(session->verdict);
        session->verdict = g_steal_pointer(&job->verdict);
        g_autofree char *sentence = view_verdict_sentence(session->verdict);
        view_changed(&session->listener, VIEW_SERIES_VERDICT);
        view_announce(&session->listener, "%s", sentence);
    }
}

/* NULL if the job did what the user asked of it, though it may have failed after that. */
static const char *failure_heading(const ViewLedgerJob *job, const TsrError *error)
{
    if (error && job->spec)
        return "Could Not Create the Series";
    if (error && job->typed && !job->verdict)
        return job->redeem ? "Could Not Redeem the Code" : "Could Not Check the Code";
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

char *view_series_remembered_ledger(void)
{
    return view_setting(VIEW_CODES_SETTINGS, "ledger", "");
}

static void set_location(ViewSeriesSession *session, const char *location)
{
    bool is_secret = g_regex_match_simple(":.*:.*@|password\\s*=", location, G_REGEX_CASELESS, 0);
    bool is_address = is_secret || strstr(location, "://");
    g_autofree char *file = *location ? g_path_get_basename(location) : g_strdup("this computer");
    replace(&session->location, *location ? g_strdup(location) : NULL);
    replace(&session->figures.ledger,
            g_strconcat("Ledger: ", is_address ? "PostgreSQL" : file, NULL));
    g_autofree char *before = view_series_remembered_ledger();
    if (!g_str_equal(before, location))
        view_set_setting(VIEW_CODES_SETTINGS, "ledger", is_secret ? NULL : location);
}

ViewSeriesSession *view_series_session_new(ViewListener listener)
{
    ViewSeriesSession *session = g_new(ViewSeriesSession, 1);
    *session = (ViewSeriesSession){listener, .typed = g_strdup(""), .can_redeem = true,
                                   .jobs = g_ptr_array_new()};
    g_autofree char *location = view_series_remembered_ledger();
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
    tsr_code_verdict_free(session->verdict);
    g_free(session->typed);
    g_free(session->location);
    g_free(session);
}

const ViewSeriesFigures *view_series_figures(const ViewSeriesSession *session)
{
    return &session->figures;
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

/* No shell has expanded a ~, and the next launch may start in another folder. Whatever could be an
 * address is left for the library to judge. */
static char *pin_down(const char *typed)
{
    g_autofree char *location = g_strstrip(g_strdup(typed));
    if (!*location || strpbrk(location, ":="))
        return g_steal_pointer(&location);
    const char *path = g_str_has_prefix(location, "~/") ? location + strlen("~/") : location;
    return g_canonicalize_filename(path, g_get_home_dir());
}

void view_series_use_ledger(ViewSeriesSession *session, const char *typed)
{
    g_autofree char *location = pin_down(typed);
    set_location(session, location);
    session->figures.has_series = false;
    forget_verdict(session);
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

ViewCodeOrder *view_series_order(const ViewSeriesSession *session, uint64_t count)
{
    if (!session->figures.has_series)
        return NULL;
    return view_ledger_order_new(session->location, session->figures.name, count);
}

void view_series_type(ViewSeriesSession *session, const char *code)
{
    replace(&session->typed, g_strdup(code));
    forget_verdict(session);
}

static void judge(ViewSeriesSession *session, bool redeem)
{
    if (!*session->typed)
        return;
    /* A double click must not answer "already redeemed" to the one who redeemed it. */
    session->can_redeem = !redeem;
    view_changed(&session->listener, VIEW_SERIES_ACTIONS);
    ViewLedgerJob *job = new_job(session, session->figures.name);
    job->typed = g_strdup(session->typed);
    job->redeem = redeem;
    if (session->is_judging)
        g_queue_push_tail(&session->waiting, job);
    else
        start_job(session, job);
}

void view_series_check(ViewSeriesSession *session)
{
    judge(session, false);
}

void view_series_redeem(ViewSeriesSession *session)
{
    if (session->can_redeem)
        judge(session, true);
}

bool view_series_can_redeem(const ViewSeriesSession *session)
{
    return session->can_redeem;
}

const TsrCodeVerdict *view_series_verdict(const ViewSeriesSession *session)
{
    return session->verdict;
}
