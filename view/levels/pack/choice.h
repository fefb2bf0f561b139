/* Which pages go into a pack. The user ticks rows, or types "1-3, 5" as for a printer, and each way
 * shows in the other. It starts with every page but the starter ones. */
#ifndef VIEW_LEVELS_PACK_CHOICE_H
#define VIEW_LEVELS_PACK_CHOICE_H

#include "view/levels/select.h"
#include "view/question.h"

typedef struct ViewPackChoice ViewPackChoice;

/* NULL after an alert, as when no level is on a page. It reads no level's file. */
ViewPackChoice *view_pack_choice_new(const ViewSelect *select);
void view_pack_choice_free(ViewPackChoice *choice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewPackChoice, view_pack_choice_free)

/* Its second choice, "pack", waits for view_pack_choice_is_ready(). */
ViewQuestion view_pack_question(void);

/* A row for each page that has a level. There may be thousands. */
typedef struct {
    size_t page;
    char *title;  /* users' text, on one line, or "" */
    char *levels; /* "16 levels" */
    char *spoken; /* "Page 1, Sliding, 16 levels" */
} ViewPackRow;

size_t view_pack_choice_row_count(const ViewPackChoice *choice);
const ViewPackRow *view_pack_choice_row(const ViewPackChoice *choice, size_t row);

bool view_pack_choice_has(const ViewPackChoice *choice, size_t row);
bool view_pack_choice_has_all(const ViewPackChoice *choice);

/* After either, put view_pack_choice_text() in the field, "Pages". */
void view_pack_choice_tick(ViewPackChoice *choice, size_t row, bool ticked);
void view_pack_choice_tick_all(ViewPackChoice *choice, bool ticked);

/* Afterwards show the ticks again. Text that makes no sense leaves none. */
void view_pack_choice_type(ViewPackChoice *choice, const char *text);

bool view_pack_choice_is_ready(const ViewPackChoice *choice);

/* The caller frees each: the ticks as "1-3, 5"; "4 pages, 52 levels", or why it is not ready; and
 * a name for the file, which is safe on any system. */
char *view_pack_choice_text(const ViewPackChoice *choice);
char *view_pack_choice_summary(const ViewPackChoice *choice);
char *view_pack_choice_file_name(const ViewPackChoice *choice);

/* The ticked pages in order. The caller frees the array of size_t. */
GArray *view_pack_choice_pages(const ViewPackChoice *choice);

/* "4 pages, 52 levels". The caller frees it. */
char *view_spell_pack_size(size_t page_count, size_t level_count);

#endif
