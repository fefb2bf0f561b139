/* Errors for people. */
#ifndef VIEW_WORDING_SENTENCE_H
#define VIEW_WORDING_SENTENCE_H

#include <glib.h>
#include <tessera/base.h>

/* The library's message with a capital where it starts with a word, and without the command's
 * option at its end. The caller frees it. */
char *view_sentence(const char *message);

/* Fills in an error that is not the library's, unless `error` is NULL, and returns false. */
bool view_fail(TsrError *error, TsrErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
