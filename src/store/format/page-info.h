/* The "page-info" of sequence.json: each page's details, and its key. Pages count from 0. */
#ifndef TSR_STORE_FORMAT_PAGE_INFO_H
#define TSR_STORE_FORMAT_PAGE_INFO_H

#include "base/json.h"

#define TSR_PAGE_INFO "page-info"
#define TSR_PAGE_KEY "key"

/* In memory it is a list with an object or a null for each page, of which the last is no null.
 * Reading gives NULL for a value of another shape, which release 1.0 may have kept as unknown. */
json_t *tsr_page_info_read(json_t *value);
json_t *tsr_page_info_write(const json_t *info);

/* Takes over `value`. NULL takes the detail away. */
void tsr_page_info_set(json_t *info, size_t page, const char *name, json_t *value);

size_t tsr_page_info_key(const json_t *info, size_t page);
void tsr_page_info_set_key(json_t *info, size_t page, size_t key);

/* As tsr_sequence_reorder(). */
void tsr_page_info_reorder(json_t *info, const size_t *order, size_t count);

#endif
