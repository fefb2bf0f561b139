/* Where a series is kept: a ledger's location, as people type it and are shown it, and a name. */
#ifndef VIEW_CODES_SERIES_PLACE_H
#define VIEW_CODES_SERIES_PLACE_H

#include <tessera/ledger.h>

/* `location` is NULL for the usual ledger, here and below. It is for a job to call. The caller
 * frees the result. */
TsrSeries *view_open_series(const char *location, const char *name, TsrError *error);

/* The location that a typed path or address stands for from any folder, or NULL if nothing was
 * typed. The caller frees the result. */
char *view_ledger_location(const char *typed);

bool view_ledger_is_on_server(const char *location);

/* "Ledger: this computer". An address is never shown. The caller frees the result. */
char *view_ledger_caption(const char *location);

/* An address with a password in it is not remembered. */
void view_remember_ledger(const char *location);
/* "" if there is none. The caller frees the result. */
char *view_remembered_ledger(void);

#endif
