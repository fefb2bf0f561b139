/* People's words for things in a ledger. Each is one line. Names and labels are stored trimmed and
 * in one Unicode form, which is what these return. The caller frees the result. */
#ifndef TSR_LEDGER_NAMES_H
#define TSR_LEDGER_NAMES_H

#include <tessera/base.h>

/* `kind` is "series" or "token". */
char *tsr_proper_name(const char *name, const char *kind, TsrError *error);
char *tsr_proper_label(const char *label, TsrError *error);

#endif
