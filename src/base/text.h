/* Text as people save it. */
#ifndef TSR_BASE_TEXT_H
#define TSR_BASE_TEXT_H

#include <tessera/base.h>

/* Turns bytes into valid UTF-8 whose lines end in "\n". The encoding is that of the byte-order
 * mark, or else `encoding`, or if that is NULL, UTF-8 or the assumed one. `name` stands for the
 * text in messages. */
char *tsr_text_decode(const void *bytes, size_t size, const char *encoding, const char *name,
                      TsrError *error);

/* NULL for bytes that have a mark or are UTF-8. Otherwise UTF-16 or Windows-1252, which may well be
 * wrong, so the user must be told. */
const char *tsr_text_assumed_encoding(const void *bytes, size_t size);

/* Removes white space from both ends of valid UTF-8, in place, including the no-break and
 * zero-width spaces that come with text copied from a web page. Returns `text`. */
char *tsr_text_trim(char *text);

/* The same, and makes each run of white space inside one space. */
char *tsr_text_tidy(char *text);

/* The line, counted from 1, that holds the byte at `offset`. */
size_t tsr_text_line_at(const char *text, size_t offset);

/* Besides "\n", word processors and web pages end lines with these. */
static inline bool tsr_is_line_break(uint32_t c)
{
    return c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

#endif
