/* Comparing levels' names as people do. */
#ifndef TSR_STORE_LISTING_SEARCH_H
#define TSR_STORE_LISTING_SEARCH_H

#include "store/listing/entry.h"

/* The text as someone would type it after reading it: without case or invisible characters, with
 * single plain spaces between its words, and with a keyboard's dashes and quotes. */
char *tsr_search_as_typed(const char *text);

/* That, without accents. */
char *tsr_search_fold(const char *text);

/* `search` is folded already. */
bool tsr_search_matches(const char *search, const TsrLevelEntry *entry);

/* Sorts the entries from `first` on, the same in every locale, with "Level 2" before "Level 10". */
void tsr_search_sort_by_name(GPtrArray *entries, guint first);

/* Does ahead the slow part of those two, for an entry that will be listed again. */
void tsr_search_prepare(TsrLevelEntry *entry);

#endif
