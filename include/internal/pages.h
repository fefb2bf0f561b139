/* What level select needs of whole pages. Not promised. */
#ifndef TSR_INTERNAL_PAGES_H
#define TSR_INTERNAL_PAGES_H

#include <glib.h>
#include <tessera/store.h>

typedef struct {
    size_t page;
    size_t level_count;
    char *title;
    bool is_starter; /* most of a starter page's levels are on it */
} TsrPageOutline;

/* Each page that has a level, without reading a level's file. The caller frees the array of
 * TsrPageOutline. */
GArray *tsr_store_outline(const TsrStore *store, TsrError *error);

/* As tsr_store_move_page(), but either page may be past the last. Taking a move back needs that,
 * when the move has left an empty page at the end. */
bool tsr_store_move_any_page(const TsrStore *store, size_t page, size_t to, TsrError *error);

#endif
