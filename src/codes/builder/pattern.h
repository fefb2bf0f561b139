/* Patterns, held as their gaps: the fixed text before, between and after the slots. */
#ifndef TSR_CODES_BUILDER_PATTERN_H
#define TSR_CODES_BUILDER_PATTERN_H

#include <glib.h>
#include <tessera/base.h>

GPtrArray *tsr_pattern_parse(const char *pattern, TsrError *error);
GPtrArray *tsr_pattern_plain(size_t slots, TsrError *error);

/* Whether text may stand between slots. `name` is for the message, as in "the separator". */
bool tsr_pattern_check_text(const char *text, size_t limit, const char *name, TsrError *error);

/* A copy of the gaps with the separator in the empty inner ones, and with one more column after
 * the last slot if there is a check character. */
GPtrArray *tsr_pattern_complete(const GPtrArray *gaps, const char *separator, bool check);

#endif
