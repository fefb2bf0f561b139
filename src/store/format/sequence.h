/* The order of levels: pages of file names. Here pages and places count from 0. */
#ifndef TSR_STORE_FORMAT_SEQUENCE_H
#define TSR_STORE_FORMAT_SEQUENCE_H

#include "base/json.h"

typedef struct TsrSequence TsrSequence;

TsrSequence *tsr_sequence_new(void);

/* Reads a list of pages, a flat list or a map from number to name, bare or under "levels". */
TsrSequence *tsr_sequence_parse(const void *bytes, size_t size, const char *name, TsrError *error);
TsrSequence *tsr_sequence_read(const char *path, TsrError *error);
TsrSequence *tsr_sequence_read_foreign(const char *path, TsrError *error);
void tsr_sequence_free(TsrSequence *sequence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSequence, tsr_sequence_free)

/* Always as a list of pages, with any unknown keys that were read. */
char *tsr_sequence_format(const TsrSequence *sequence, TsrError *error);

/* Up to the last page that has a level. */
size_t tsr_sequence_page_count(const TsrSequence *sequence);

/* It may be more than a page shows, and is 0 past the last page. */
size_t tsr_sequence_length(const TsrSequence *sequence, size_t page);
const char *tsr_sequence_name(const TsrSequence *sequence, size_t page, size_t place);

/* A place past the end is the end. Returns the place taken. */
size_t tsr_sequence_insert(TsrSequence *sequence, size_t page, size_t place, const char *name);
void tsr_sequence_remove(TsrSequence *sequence, size_t page, size_t place);

/* The level's number, or 0 for a place that a page doesn't show. */
size_t tsr_sequence_number(size_t page, size_t place);

#endif
