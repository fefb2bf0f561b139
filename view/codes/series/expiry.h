/* When a batch expires, as people type it and read it. */
#ifndef VIEW_CODES_SERIES_EXPIRY_H
#define VIEW_CODES_SERIES_EXPIRY_H

#include <tessera/base.h>

/* Sets `*expires` to the first second at which the codes are dead. A date alone, as 2027-03-31,
 * lasts through that whole day. A time, as "2027-03-31 18:00" or 2027-03-31T18:00:00Z, is that
 * second itself. Both are in this machine's time zone, unless they end in Z or an offset. */
bool view_read_expiry(const char *typed, int64_t *expires, TsrError *error);

/* In this machine's time zone: "Valid through 2027-03-31 (CEST)" for the end of a day, and else
 * "Valid until 2027-03-31 18:00 CEST". The caller frees the result. */
char *view_expiry_words(int64_t expires);

#endif
