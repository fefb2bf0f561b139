/* Lists of one entry to a line, as editors and spreadsheets save them. */
#ifndef TSR_CODES_LINES_H
#define TSR_CODES_LINES_H

#include <glib.h>
#include <tessera/base.h>

/* Text that is valid UTF-8, and what messages call it. */
typedef struct {
    char *name;
    char *text;
} TsrLines;

TsrLines *tsr_lines_new(const char *name, const char *text, TsrError *error);
TsrLines *tsr_lines_load(const char *path, size_t limit, TsrError *error);
void tsr_lines_free(TsrLines *list);

/* Takes one entry, which it may change but not keep. Returns false to stop. */
typedef bool (*TsrEntryFunc)(char *entry, size_t line, void *data);

/* Visits each line that is not blank, trimmed. Returns false if the visitor did. */
bool tsr_lines_each(const TsrLines *list, TsrEntryFunc visit, void *data);

/* The same, without what a spreadsheet adds to a single column: quotes, and empty cells after it.
 * Adds a remark to `notes` if a line seems to be a heading, several entries or part of one. */
bool tsr_lines_each_entry(const TsrLines *list, GPtrArray *notes, TsrEntryFunc visit, void *data);

/* Visits each cell of one line, whether commas, semicolons or tabs divide them. */
void tsr_lines_each_cell(const char *text, size_t line, TsrEntryFunc visit, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLines, tsr_lines_free)

#endif
