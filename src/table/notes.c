#include "table/notes.h"

enum {
    EXCERPT_CHARACTERS = 30,
};

struct TsrNotes {
    GPtrArray *texts;
    GPtrArray *discreet;        /* another wording of each, or NULL */
    guint ends[TSR_NOTE_RANKS]; /* where the notes of each rank end */
};

TsrNotes *tsr_notes_new(void)
{
    TsrNotes *notes = g_new0(TsrNotes, 1);
    notes->texts = g_ptr_array_new_with_free_func(g_free);
    notes->discreet = g_ptr_array_new_with_free_func(g_free);
    return notes;
}

void tsr_notes_free(TsrNotes *notes)
{
    if (!notes)
        return;
    g_ptr_array_unref(notes->texts);
    g_ptr_array_unref(notes->discreet);
    g_free(notes);
}

void tsr_note(TsrNotes *notes, TsrNoteRank rank, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_insert(notes->texts, (int)notes->ends[rank], g_strdup_vprintf(format, arguments));
    va_end(arguments);
    g_ptr_array_insert(notes->discreet, (int)notes->ends[rank], NULL);
    for (; rank < TSR_NOTE_RANKS; rank++)
        notes->ends[rank]++;
}

void tsr_notes_drop_from(TsrNotes *notes, TsrNoteRank rank)
{
    g_ptr_array_set_size(notes->texts, rank > 0 ? (int)notes->ends[rank - 1] : 0);
    g_ptr_array_set_size(notes->discreet, (int)notes->texts->len);
    for (; rank < TSR_NOTE_RANKS; rank++)
        notes->ends[rank] = notes->texts->len;
}

const char *tsr_notes_at(const TsrNotes *notes, size_t index)
{
    return index < notes->texts->len ? notes->texts->pdata[index] : NULL;
}

const char *tsr_notes_discreet_at(const TsrNotes *notes, size_t index)
{
    const char *text = tsr_notes_at(notes, index);
    return text && notes->discreet->pdata[index] ? notes->discreet->pdata[index] : text;
}

void tsr_notes_copy_to(const TsrNotes *notes, const char *name, GPtrArray *texts)
{
    for (guint i = 0; i < notes->texts->len; i++)
        g_ptr_array_add(texts, g_strconcat(name, ": ", notes->texts->pdata[i], NULL));
}

TsrExcerpt tsr_excerpt(const char *cell)
{
    const char *end = cell;
    for (int i = 0; i < EXCERPT_CHARACTERS && *end; i++)
        end = g_utf8_next_char(end);
    TsrExcerpt excerpt;
    g_snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)(end - cell), cell,
               *end ? "..." : "");
    return excerpt;
}

void tsr_line_set_add(TsrLineSet *set, size_t line, const char *cell)
{
    if (set->count < TSR_LINES_NAMED) {
        set->lines[set->count] = line;
        set->cells[set->count] = tsr_excerpt(cell);
    }
    set->count++;
}

void tsr_line_set_add_private(TsrLineSet *set, size_t line, const char *cell)
{
    tsr_line_set_add(set, line, cell);
    set->is_private = true;
}

static char *name_lines(const TsrLineSet *set, bool quotes)
{
    if (set->count == 1)
        return quotes ? g_strdup_printf("line %zu, '%s',", set->lines[0], set->cells[0].text)
                      : g_strdup_printf("line %zu", set->lines[0]);
    GString *lines = g_string_new("lines ");
    for (size_t i = 0; i < MIN(set->count, TSR_LINES_NAMED); i++) {
        if (i > 0)
            g_string_append(lines, i + 1 == set->count ? " and " : ", ");
        g_string_append_printf(lines, "%zu", set->lines[i]);
        if (quotes)
            g_string_append_printf(lines, " ('%s')", set->cells[i].text);
    }
    if (set->count > TSR_LINES_NAMED)
        g_string_append_printf(lines, " and %zu more", set->count - TSR_LINES_NAMED);
    return g_string_free(lines, FALSE);
}

void tsr_note_lines(TsrNotes *notes, TsrNoteRank rank, const TsrLineSet *set, const char *one,
                    const char *many)
{
    if (set->count == 0)
        return;
    const char *said = set->count == 1 ? one : many;
    g_autofree char *quoted = name_lines(set, true);
    tsr_note(notes, rank, "%s %s", quoted, said);
    if (!set->is_private)
        return;
    g_autofree char *bare = name_lines(set, false);
    notes->discreet->pdata[notes->ends[rank] - 1] = g_strconcat(bare, " ", said, NULL);
}
