/* The codes that a run has made. There may be millions, so they stay as text, in blocks. */
#ifndef VIEW_CODES_CODE_LIST_H
#define VIEW_CODES_CODE_LIST_H

#include <glib.h>
#include <tessera/codes.h>

#include "view/listener.h"

typedef struct {
    unsigned first; /* the index of its first code */
    unsigned count;
    uint64_t duplicates; /* in the whole run, by the end of this block */
    size_t size;
    char lines[];
} ViewCodeBlock;

/* It only grows. Once its run has ended, a job may read it. */
typedef struct {
    TsrCodes *codes;   /* their maker, which holds the shape; NULL until the run has started */
    GPtrArray *blocks; /* of ViewCodeBlock */
} ViewCodeList;

ViewCodeList *view_code_list_new(void);
ViewCodeList *view_code_list_ref(ViewCodeList *list);
void view_code_list_unref(ViewCodeList *list);

/* Adds up to `most` more codes to `blocks` as one block, unless there are none. */
bool view_make_code_block(TsrCodes *codes, size_t most, GPtrArray *blocks, TsrError *error);

unsigned view_code_list_count(const ViewCodeList *list);
uint64_t view_code_list_duplicates(const ViewCodeList *list);
/* NULL until there is a code. */
const TsrShape *view_code_list_shape(const ViewCodeList *list);

/* NULL past the last. The caller frees the result. */
char *view_code_list_at(const ViewCodeList *list, unsigned index);

/* The front end's selection, which says how many of a range of codes it holds. */
typedef struct {
    unsigned (*count_in)(void *data, unsigned first, unsigned count);
    void *data;
} ViewCodeSelection;

/* The selected codes, or with NULL all, one to a line and with no newline after the last. Returns
 * NULL if they take more than `most` bytes. The caller frees the result. */
char *view_code_list_text(const ViewCodeList *list, const ViewCodeSelection *selection,
                          size_t most);

/* The text for the clipboard: the selected codes, or all if none is. A note says how many of the
 * `noun` were copied, or with NULL that they are too many. The caller frees the result. */
char *view_code_list_copy(const ViewCodeList *list, ViewCodeSelection selection, const char *noun,
                          const ViewListener *listener);

#endif
