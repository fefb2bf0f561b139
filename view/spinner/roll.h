/* Counting heads: what a record says of the people on a wheel. The caller frees each result. */
#ifndef VIEW_SPINNER_ROLL_H
#define VIEW_SPINNER_ROLL_H

#include <glib.h>
#include <tessera/record.h>

/* Tables from a label to how often it is on the wheel, is out, or is absent today. */
GHashTable *view_count_labels(const TsrWheel *wheel);
GHashTable *view_count_out(const TsrRecord *record);
GHashTable *view_count_absent(const TsrRecord *record);

size_t view_count_of(GHashTable *counts, const char *label);
/* Takes one from a label's count. False if it was 0. */
bool view_count_down(GHashTable *counts, const char *label);

/* How many different labels can win. */
size_t view_people_remaining(const TsrWheel *wheel);

/* "6 entries", "4 of 6 left" or "4 of 6 left, 1 absent". */
char *view_roll_tally(const TsrRecord *record, const TsrWheel *wheel);

/* The first `count` winners, each on a line. */
char *view_winners_text(const TsrRecord *record, size_t count);

/* This round's winners from `first_win` on who won today or are still out. They are borrowed. */
GPtrArray *view_winners_so_far(const TsrRecord *record, size_t first_win);

#endif
