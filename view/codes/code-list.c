#include "view/codes/code-list.h"

#include <stdlib.h>
#include <string.h>

#include "view/codes/wording.h"

enum {
    CLIPBOARD_BYTES = 16 << 20,
};

ViewCodeList *view_code_list_new(void)
{
    ViewCodeList *list = g_rc_box_new0(ViewCodeList);
    list->blocks = g_ptr_array_new_with_free_func(g_free);
    return list;
}

ViewCodeList *view_code_list_ref(ViewCodeList *list)
{
    return g_rc_box_acquire(list);
}

static void clear_list(void *data)
{
    ViewCodeList *list = data;
    tsr_codes_free(list->codes);
    g_ptr_array_unref(list->blocks);
}

void view_code_list_unref(ViewCodeList *list)
{
    g_rc_box_release_full(list, clear_list);
}

bool view_make_code_block(TsrCodes *codes, size_t most, GPtrArray *blocks, TsrError *error)
{
    uint64_t first = tsr_codes_done(codes);
    size_t size = 0;
    const char *lines = tsr_codes_next(codes, most, &size, error);
    if (!lines || size == 0)
        return lines != NULL;
    ViewCodeBlock *block = g_malloc(sizeof *block + size);
    block->first = (unsigned)first;
    block->count = (unsigned)(tsr_codes_done(codes) - first);
    block->duplicates = tsr_codes_duplicates(codes);
    block->size = size;
    memcpy(block->lines, lines, size);
    g_ptr_array_add(blocks, block);
    return true;
}

static const ViewCodeBlock *last_block(const ViewCodeList *list)
{
    static const ViewCodeBlock none;
    return list->blocks->len > 0 ? list->blocks->pdata[list->blocks->len - 1] : &none;
}

unsigned view_code_list_count(const ViewCodeList *list)
{
    return last_block(list)->first + last_block(list)->count;
}

uint64_t view_code_list_duplicates(const ViewCodeList *list)
{
    return last_block(list)->duplicates;
}

const TsrShape *view_code_list_shape(const ViewCodeList *list)
{
    return list->blocks->len > 0 ? tsr_codes_shape(list->codes) : NULL;
}

static const char *next_line(const ViewCodeBlock *block, const char *line)
{
    return (const char *)memchr(line, '\n', block->size - (size_t)(line - block->lines)) + 1;
}

static int compare_with_block(const void *key, const void *member)
{
    unsigned index = *(const unsigned *)key;
    const ViewCodeBlock *block = *(ViewCodeBlock *const *)member;
    return index < block->first ? -1 : index >= block->first + block->count;
}

char *view_code_list_at(const ViewCodeList *list, unsigned index)
{
    if (index >= view_code_list_count(list))
        return NULL;
    const ViewCodeBlock *block = *(ViewCodeBlock **)bsearch(
        &index, list->blocks->pdata, list->blocks->len, sizeof(gpointer), compare_with_block);
    const char *line = block->lines;
    for (unsigned i = block->first; i < index; i++)
        line = next_line(block, line);
    return g_strndup(line, (size_t)(next_line(block, line) - 1 - line));
}

static void append_selected(GString *text, const ViewCodeBlock *block,
                            const ViewCodeSelection *selection)
{
    unsigned wanted =
        selection ? selection->count_in(selection->data, block->first, block->count) : block->count;
    if (wanted == block->count) {
        g_string_append_len(text, block->lines, (gssize)block->size);
        return;
    }
    const char *line = block->lines;
    for (unsigned i = 0; wanted > 0 && i < block->count; i++) {
        const char *next = next_line(block, line);
        if (selection->count_in(selection->data, block->first + i, 1) > 0)
            g_string_append_len(text, line, next - line);
        line = next;
    }
}

char *view_code_list_text(const ViewCodeList *list, const ViewCodeSelection *selection, size_t most)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < list->blocks->len && text->len <= most; i++)
        append_selected(text, list->blocks->pdata[i], selection);
    bool is_too_long = text->len > most;
    if (text->len > 0)
        g_string_truncate(text, text->len - 1);
    return g_string_free(text, is_too_long);
}

char *view_code_list_copy(const ViewCodeList *list, ViewCodeSelection selection, const char *noun,
                          const ViewListener *listener)
{
    unsigned all = view_code_list_count(list);
    unsigned selected = selection.count_in(selection.data, 0, all);
    unsigned count = selected > 0 ? selected : all;
    char *text = view_code_list_text(list, count < all ? &selection : NULL, CLIPBOARD_BYTES);
    g_autofree char *copied = view_counted(count, noun);
    if (text)
        view_note(listener, "Copied %s", copied);
    else
        view_note(listener, "Too many for the clipboard: export them");
    return text;
}
