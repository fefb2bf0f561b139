/* What a reading decided, for its user to check. A note or a message that one of the command's
 * options settles ends in that option, in brackets. */
#ifndef TSR_TABLE_NOTES_H
#define TSR_TABLE_NOTES_H

#include <glib.h>
#include <tessera/base.h>

/* The weightiest first: by how much of the list is wrong if the decision was. */
typedef enum {
    TSR_NOTE_FILE,     /* the encoding, or the sheet */
    TSR_NOTE_WEIGHTS,  /* numbers that may be the weights are not used, or they do not add up */
    TSR_NOTE_DOUBT,    /* an entry that may be none */
    TSR_NOTE_LEFT_OUT, /* rows below the header that are no entries */
    TSR_NOTE_CELL,     /* a cell that is missing, unknown or repeated */
    TSR_NOTE_COLUMNS,  /* which columns are used */
    TSR_NOTE_TITLE,    /* rows above the entries */
    TSR_NOTE_RANKS,
} TsrNoteRank;

typedef struct TsrNotes TsrNotes;

TsrNotes *tsr_notes_new(void);
void tsr_notes_free(TsrNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrNotes, tsr_notes_free)

void tsr_note(TsrNotes *notes, TsrNoteRank rank, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Drops the notes of this rank and of every lighter one. */
void tsr_notes_drop_from(TsrNotes *notes, TsrNoteRank rank);
/* NULL past the last. */
const char *tsr_notes_at(const TsrNotes *notes, size_t index);
/* The same note, without the cells that tsr_line_set_add_private() was given. */
const char *tsr_notes_discreet_at(const TsrNotes *notes, size_t index);
/* Appends "NAME: note" to an array of strings, for each note. */
void tsr_notes_copy_to(const TsrNotes *notes, const char *name, GPtrArray *texts);

/* The start of a cell, short enough to quote in a message. */
typedef struct {
    char text[128];
} TsrExcerpt;

TsrExcerpt tsr_excerpt(const char *cell);

enum {
    TSR_LINES_NAMED = 5,
};

/* Lines that share one note. Starts as {0}. */
typedef struct {
    size_t count;
    size_t lines[TSR_LINES_NAMED];
    TsrExcerpt cells[TSR_LINES_NAMED];
    bool is_private;
} TsrLineSet;

void tsr_line_set_add(TsrLineSet *set, size_t line, const char *cell);
/* For a cell that is no label, and so may be an id, an email or a mark. */
void tsr_line_set_add_private(TsrLineSet *set, size_t line, const char *cell);
/* Notes "line 4, 'Total', ONE" or "lines 4 ('Sum') and 9 ('Total') MANY", unless there is none. */
void tsr_note_lines(TsrNotes *notes, TsrNoteRank rank, const TsrLineSet *set, const char *one,
                    const char *many);

#endif
