/* The session of a ledger's series: choosing or creating one, its counts, and judging its codes. */
#ifndef VIEW_CODES_SERIES_SESSION_H
#define VIEW_CODES_SERIES_SESSION_H

#include "view/codes/order.h"
#include "view/codes/series/wording.h"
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

void view_series_refresh(ViewSeriesSession *session);
void view_series_choose(ViewSeriesSession *session, const char *name);

/* Takes a path, an address, or nothing for the usual ledger. An address is never shown, and is
 * remembered only if it has no password in it. */
void view_series_use_ledger(ViewSeriesSession *session, const char *typed);
/* What is remembered, to offer for editing. The caller frees the result. */
char *view_series_remembered_ledger(void);

/* What to tell a user who is about to make a series of the form's shape. NULL, after a note, if the
 * shape is faulty. The caller frees the result. */
char *view_series_propose(const ViewSeriesSession *session, const ViewShapeForm *form);
void view_series_create(ViewSeriesSession *session, const char *name, const ViewShapeForm *form);

/* An order for codes of the chosen series, or NULL unless the figures say `has_series`. */
ViewCodeOrder *view_series_order(const ViewSeriesSession *session, uint64_t count);

/* The field for a code has changed. */
void view_series_type(ViewSeriesSession *session, const char *code);

/* These judge the code in the field. Codes are judged one at a time, in the order of asking. */
void view_series_check(ViewSeriesSession *session);
void view_series_redeem(ViewSeriesSession *session);
bool view_series_can_redeem(const ViewSeriesSession *session);

/* NULL if there is none to show. */
const TsrCodeVerdict *view_series_verdict(const ViewSeriesSession *session);

#endif
