/* Notices a first line that is unlike the lines below it, as a title or a heading is. That is
 * reason enough for a note, and never for leaving the line out. */
#ifndef TSR_BASE_TITLE_H
#define TSR_BASE_TITLE_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct {
    size_t lines;
    size_t first_words;
    size_t most_words; /* in any other line */
    unsigned first_traits;
    unsigned other_traits;
} TsrTitleWatch;

/* Takes each line in turn, as valid UTF-8 that is trimmed and not empty. */
void tsr_title_watch(TsrTitleWatch *watch, const char *line);

/* Among four lines or more, does the first have the most words, or is it the only one of one word,
 * with a digit, without a digit, with a capital, or in capitals? */
bool tsr_title_is_likely(const TsrTitleWatch *watch);

#endif
