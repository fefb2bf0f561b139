/* The order of levels: pages of file names, and what else is known of each page. Here pages and
 * places count from 0. */
#ifndef TSR_STORE_FORMAT_SEQUENCE_H
#define TSR_STORE_FORMAT_SEQUENCE_H

#include "base/json.h"

typedef struct {
    json_t *pages; /* lists of strings; the last is never empty */
    json_t *info;  /* as page-info.h has it */
    json_t *rest;  /* the file's other keys */
} TsrSequence;

TsrSequence *tsr_sequence_new(void);

/* Reads a list of pages, a flat list or a map from number to name, bare or under "levels". */
TsrSequence *tsr_sequence_parse(const void *bytes, size_t size, const char *name, TsrError *error);
TsrSequence *tsr_sequence_parse_foreign(const void *bytes, size_t size, const char *name,
                                        TsrError *error);
TsrSequence *tsr_sequence_read(const char *path, TsrError *error);
TsrSequence *tsr_sequence_read_foreign(const char *path, TsrError *error);
void tsr_sequence_free(TsrSequence *sequence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSequence, tsr_sequence_free)

/* Always as a list of pages, with any unknown keys that were read. */
char *tsr_sequence_format(const TsrSequence *sequence, TsrError *error);

/* Up to the last page that has a level. */
size_t tsr_sequence_page_count(const TsrSequence *sequence);

/* Fails with TSR_ERROR_NOT_FOUND for a page past the last. */
bool tsr_sequence_check_page(const TsrSequence *sequence, size_t page, TsrError *error);

/* Fails with TSR_ERROR_LIMIT for a page with more levels than it can show. */
bool tsr_sequence_check_length(const TsrSequence *sequence, size_t page, TsrError *error);

/* It may be more than a page shows, and is 0 past the last page. */
size_t tsr_sequence_length(const TsrSequence *sequence, size_t page);
const char *tsr_sequence_name(const TsrSequence *sequence, size_t page, size_t place);

/* The list of a page's names, which is made if need be, for a caller that adds to it. */
json_t *tsr_sequence_reach_page(TsrSequence *sequence, size_t page);

/* A place past the end is the end. Returns the place taken. */
size_t tsr_sequence_insert(TsrSequence *sequence, size_t page, size_t place, const char *name);
void tsr_sequence_remove(TsrSequence *sequence, size_t page, size_t place);

/* The file's keys other than its format, its levels and its pages' details. They may be changed. */
json_t *tsr_sequence_rest(const TsrSequence *sequence);

/* ---- Details. Any page may have some, even an empty one past the last. ---- */

/* Up to the last page that has a level or a detail. */
size_t tsr_sequence_extent(const TsrSequence *sequence);

/* All of a page's details but its key, in a new object; and one of them, borrowed, or NULL. */
json_t *tsr_sequence_details(const TsrSequence *sequence, size_t page);
json_t *tsr_sequence_detail(const TsrSequence *sequence, size_t page, const char *name);

/* Takes over `value`. NULL takes the detail away. */
void tsr_sequence_set_detail(TsrSequence *sequence, size_t page, const char *name, json_t *value);

/* Sets each detail that the object has. */
void tsr_sequence_add_details(TsrSequence *sequence, size_t page, json_t *details);

/* The detail "title", or NULL if the page was never given one. */
const char *tsr_sequence_title(const TsrSequence *sequence, size_t page);

/* Fails with TSR_ERROR_LIMIT if a title for that page is too long. */
bool tsr_sequence_check_title(const char *title, size_t page, TsrError *error);

/* What tells a page from the others wherever it is moved: where it stood before any move. So a
 * merge can follow a page from one version of the file to the next. */
size_t tsr_sequence_key(const TsrSequence *sequence, size_t page);
void tsr_sequence_set_key(TsrSequence *sequence, size_t page, size_t key);

/* The page that has the key, or the key itself if a hand has left none with it. */
size_t tsr_sequence_find_key(const TsrSequence *sequence, size_t key);

/* The page takes its details and its key along, and those between move up or down by one. Either
 * may be past the last. */
void tsr_sequence_move_page(TsrSequence *sequence, size_t page, size_t to);

/* Moves many at once: each page below `count` becomes what page `order[page]` was. */
void tsr_sequence_reorder(TsrSequence *sequence, const size_t *order, size_t count);

/* The level's number, or 0 for a place that a page doesn't show. */
size_t tsr_sequence_number(size_t page, size_t place);

#endif
