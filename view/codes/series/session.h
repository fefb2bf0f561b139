/* The session of a ledger's series: choosing or creating one, its counts, and judging its codes. */
#ifndef VIEW_CODES_SERIES_SESSION_H
#define VIEW_CODES_SERIES_SESSION_H

#include "view/codes/series/answer.h"
#include "view/codes/shape-form.h"
#include "view/listener.h"

typedef struct ViewSeriesSession ViewSeriesSession;

enum {
    VIEW_SERIES_LEDGER = 1 << 0,
    VIEW_SERIES_VERDICT = 1 << 1, /* one has come or gone */
    VIEW_SERIES_ACTIONS = 1 << 2,
};

typedef struct {
    char *ledger;  /* "Ledger: this computer" */
    char *trouble; /* an error or a warning, or NULL */
    GStrv names;   /* NULL if they are not known */
    bool is_empty; /* the ledger is known to have no series */
    char *name;    /* the chosen one */
    /* These describe it, if `has_series`. */
    bool has_series;
    char *pattern, *issued, *redeemed, *left;
} ViewSeriesFigures;

/* Starts with the ledger and series that were last used, but reads nothing until a refresh. */
ViewSeriesSession *view_series_session_new(ViewListener listener);
void view_series_session_free(ViewSeriesSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSeriesSession, view_series_session_free)

const ViewSeriesFigures *view_series_figures(const ViewSeriesSession *session);
/* NULL for the usual ledger. It may hold a password. */
const char *view_series_location(const ViewSeriesSession *session);

void view_series_refresh(ViewSeriesSession *session);
void view_series_choose(ViewSeriesSession *session, const char *name);

/* Takes a path, an address, or nothing for the usual ledger. An address is never shown, and is
 * remembered only if it has no password in it. */
void view_series_use_ledger(ViewSeriesSession *session, const char *typed);

/* What to tell a user who is about to make a series of the form's shape. NULL, after a note, if the
 * shape is faulty. The caller frees the result. */
char *view_series_propose(const ViewSeriesSession *session, const ViewShapeForm *form);
void view_series_create(ViewSeriesSession *session, const char *name, const ViewShapeForm *form);

/* The field for a code has changed. */
void view_series_type(ViewSeriesSession *session, const char *code);

/* Judges the code in the field. Codes are judged one at a time, in the order of asking. `ref` is
 * for a redemption, and may be NULL. Before cancelling, ask view_cancel_code_question(). */
void view_series_judge(ViewSeriesSession *session, ViewCodeRequest request, const char *ref);
bool view_series_can(const ViewSeriesSession *session, ViewCodeRequest request);
bool view_series_can_ask_for_ref(const ViewSeriesSession *session);
/* The body of that question. The caller frees it. */
char *view_series_cancel_warning(const ViewSeriesSession *session);

/* NULL if there is none to show. */
const ViewCodeAnswer *view_series_answer(const ViewSeriesSession *session);
/* For when it may no longer hold. */
void view_series_forget_verdict(ViewSeriesSession *session);

#endif
