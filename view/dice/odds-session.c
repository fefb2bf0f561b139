#include "view/dice/odds-session.h"

#include "view/dice/odds-wording.h"
#include "view/job.h"
#include "view/wording/sentence.h"

/* A counted reference, since a job that was dropped may still be using it. */
typedef struct {
    char *notation;
    TsrOdds *odds;
} Count;

/* The odds of one set of dice, on their way or arrived. */
typedef struct {
    Count *count; /* NULL for no dice */
    ViewJob *counting;
    const TsrOdds *odds; /* the count's, once its job is done */
    char *fault;
} Subject;

typedef struct {
    Count *own;
    Count *other;
    ViewComparison comparison;
} Pair;

struct ViewOddsSession {
    ViewListener listener;
    ViewDiceChoice *choice;
    bool in_view;
    Subject own;
    Subject other;
    ViewJob *comparing;
    char *comparison;
    bool asked; /* for the comparison, which was not merely remembered */
    GArray *totals;
};

static void clear_count(void *data)
{
    Count *count = data;
    tsr_odds_free(count->odds);
    g_free(count->notation);
}

static void release_count(void *count)
{
    g_atomic_rc_box_release_full(count, clear_count);
}

/* Tells of a change, and gives the comparison that was asked for once no more will come of it. */
static void tell(ViewOddsSession *session)
{
    bool answered = session->asked && (session->comparison || session->other.fault ||
                                       (session->other.odds && session->own.fault));
    view_changed(&session->listener, VIEW_ODDS_CHANGED | (answered ? VIEW_ODDS_ANSWERED : 0));
    if (!answered)
        return;
    session->asked = false;
    g_autofree char *comparison = view_odds_session_comparison(session);
    view_announce(&session->listener, "%s", comparison);
}

static bool compare(void *data, ViewJob *job, TsrError *error)
{
    Pair *pair = data;
    pair->comparison = view_compare_odds(pair->own->odds, pair->other->odds);
    return true;
}

static void take_comparison(void *owner, void *data, const TsrError *error)
{
    ViewOddsSession *session = owner;
    const Pair *pair = data;
    session->comparison =
        g_strdup_printf("%s: %s", pair->comparison.answer, pair->comparison.reason);
    tell(session);
}

static void free_pair(void *data)
{
    Pair *pair = data;
    release_count(pair->own);
    release_count(pair->other);
    g_free(pair);
}

static void start_comparing(ViewOddsSession *session)
{
    static const ViewJobKind comparing = {compare, take_comparison, free_pair};
    Pair *pair = g_new0(Pair, 1);
    pair->own = g_atomic_rc_box_acquire(session->own.count);
    pair->other = g_atomic_rc_box_acquire(session->other.count);
    view_job_start(&session->comparing, &comparing, session, pair);
}

static bool count_odds(void *data, ViewJob *job, TsrError *error)
{
    Count *count = data;
    TsrDice *dice = tsr_dice_new(count->notation, NULL, error);
    count->odds = dice ? tsr_odds_new(dice, view_job_report, job, error) : NULL;
    tsr_dice_free(dice);
    return count->odds != NULL;
}

static void take_odds(void *owner, void *count, const TsrError *error)
{
    ViewOddsSession *session = owner;
    Subject *subject = count == session->own.count ? &session->own : &session->other;
    subject->odds = subject->count->odds;
    subject->fault = error ? view_sentence(error->message) : NULL;
    if (session->own.odds && session->other.odds)
        start_comparing(session);
    tell(session);
}

static void start_counting(ViewOddsSession *session, Subject *subject)
{
    static const ViewJobKind counting = {count_odds, take_odds, release_count};
    bool started = subject->counting || subject->odds || subject->fault;
    if (session->in_view && subject->count && !started)
        view_job_start(&subject->counting, &counting, session,
                       g_atomic_rc_box_acquire(subject->count));
}

/* With NULL the subject has no dice. */
static void set_subject(ViewOddsSession *session, Subject *subject, const char *notation)
{
    view_job_drop(&session->comparing);
    g_clear_pointer(&session->comparison, g_free);
    view_job_drop(&subject->counting);
    g_clear_pointer(&subject->count, release_count);
    g_clear_pointer(&subject->fault, g_free);
    subject->odds = NULL;
    if (!notation)
        return;
    subject->count = g_atomic_rc_box_new0(Count);
    subject->count->notation = g_strdup(notation);
    start_counting(session, subject);
}

static void follow_choice(ViewOddsSession *session)
{
    const char *text = view_dice_choice_text(session->choice);
    session->asked = session->in_view;
    set_subject(session, &session->other, *text ? text : NULL);
}

static void other_dice_chosen(void *session)
{
    follow_choice(session);
    tell(session);
}

ViewOddsSession *view_odds_session_new(ViewListener listener)
{
    ViewOddsSession *session = g_new0(ViewOddsSession, 1);
    session->listener = listener;
    session->totals = g_array_new(FALSE, FALSE, sizeof(int64_t));
    session->choice = view_dice_choice_new("versus", "", other_dice_chosen, session);
    follow_choice(session);
    return session;
}

void view_odds_session_free(ViewOddsSession *session)
{
    set_subject(session, &session->own, NULL);
    set_subject(session, &session->other, NULL);
    view_dice_choice_free(session->choice);
    g_array_unref(session->totals);
    g_free(session);
}

void view_odds_session_set_in_view(ViewOddsSession *session, bool in_view)
{
    session->in_view = in_view;
    start_counting(session, &session->own);
    start_counting(session, &session->other);
}

void view_odds_session_set_dice(ViewOddsSession *session, const char *notation)
{
    g_array_set_size(session->totals, 0);
    set_subject(session, &session->own, notation);
    tell(session);
}

void view_odds_session_add_throw(ViewOddsSession *session, int64_t total)
{
    g_array_append_val(session->totals, total);
    tell(session);
}

ViewDiceChoice *view_odds_session_choice(ViewOddsSession *session)
{
    return session->choice;
}

bool view_odds_session_can_forget(const ViewOddsSession *session)
{
    return session->totals->len > 0;
}

void view_odds_session_forget_throws(ViewOddsSession *session)
{
    g_array_set_size(session->totals, 0);
    tell(session);
}

static char *sum_up(const TsrOdds *odds, const char *fault)
{
    if (!odds)
        return g_strdup(fault ? fault : "Counting…");
    g_autofree char *average = view_average_wording(odds);
    return g_strdup_printf("Average %s", average);
}

char *view_odds_session_summary(const ViewOddsSession *session)
{
    return sum_up(session->own.odds, session->own.fault);
}

char *view_odds_session_throws(const ViewOddsSession *session)
{
    guint count = session->totals->len;
    return g_strdup_printf(count == 1 ? "%u throw" : "%u throws", count);
}

char *view_odds_session_comparison(const ViewOddsSession *session)
{
    if (!session->other.count)
        return NULL;
    if (session->comparison)
        return g_strdup(session->comparison);
    return sum_up(session->comparing ? NULL : session->other.odds, session->other.fault);
}

ViewOddsChart view_odds_session_chart(const ViewOddsSession *session)
{
    return (ViewOddsChart){session->own.odds, session->other.odds, session->totals};
}
