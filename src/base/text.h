/* Text as people save it. */
#ifndef TSR_BASE_TEXT_H
#define TSR_BASE_TEXT_H

#include <tessera/base.h>

/* Turns UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark, into valid UTF-8
 * whose lines end in "\n". `name` stands for the text in messages. */
char *tsr_text_decode(const void *bytes, size_t size, const char *name, TsrError *error);

/* Reads and decodes a file of at most `limit` bytes. */
char *tsr_text_read(const char *path, size_t limit, TsrError *error);

/* Removes white space from both ends of valid UTF-8, in place, including the no-break and
 * zero-width spaces that come with text copied from a web page. Returns `text`. */
char *tsr_text_trim(char *text);

/* The line, counted from 1, that holds the byte at `offset`. */
size_t tsr_text_line_at(const char *text, size_t offset);

/* Whether a spreadsheet runs a cell that starts with this byte as a formula. */
static inline bool tsr_starts_formula(char first)
{
    return first == '=' || first == '+' || first == '-' || first == '@';
}

#endif
