#include "codes/builder/exclude.h"

#include <string.h>

#include "base/json.h"
#include "codes/text/read.h"

typedef struct {
    TsrShape *shape;
    size_t codes;
    size_t strays; /* lines without a code */
    size_t first_stray;
    bool has_header; /* the first line holds no code, nor a digit that a damaged code might leave */
} Tally;

static void exclude_code(Tally *tally, const char *text)
{
    g_autofree char *code = tsr_shape_spot_code(tally->shape, text);
    if (code) {
        tsr_shape_exclude(tally->shape, code);
        tally->codes++;
    }
}

static void exclude_strings(Tally *tally, json_t *value)
{
    if (json_is_string(value))
        exclude_code(tally, json_string_value(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        exclude_strings(tally, json_array_get(value, i));
    for (void *each = json_object_iter(value); each; each = json_object_iter_next(value, each))
        exclude_strings(tally, json_object_iter_value(each));
}

static bool exclude_cell(char *text, size_t line, void *tally)
{
    exclude_code(tally, text);
    return true;
}

/* In JSON Lines, JSON with a slip in it or a program's list, a code may touch a bracket or a key.
 */
static void exclude_items(Tally *tally, const char *text, size_t line)
{
    g_autoptr(GString) items = g_string_new(text);
    g_string_replace(items, "\":", "\",", 0);
    tsr_lines_each_cell(g_strdelimit(items->str, "[]{}", ','), line, exclude_cell, tally);
}

static bool exclude_line(char *text, size_t line, void *data)
{
    Tally *tally = data;
    size_t before = tally->codes;
    exclude_code(tally, text);
    tsr_lines_each_cell(text, line, exclude_cell, tally);
    if (strpbrk(text, "[]{}") || strstr(text, "\":"))
        exclude_items(tally, text, line);
    if (tally->codes == before && tally->strays++ == 0) {
        tally->first_stray = line;
        tally->has_header = line == 1 && !strpbrk(text, "0123456789");
    }
    return true;
}

void tsr_shape_exclude_list(TsrShape *shape, const TsrInput *list)
{
    Tally tally = {shape};
    tsr_notes_copy_to(list->notes, list->name, shape->notes);
    g_autoptr(json_t) document = json_loads(list->text, 0, NULL);
    exclude_strings(&tally, document);
    if (tally.codes == 0)
        tsr_lines_each(list, exclude_line, &tally);
    bool only_header = tally.codes > 0 && tally.strays == 1 && tally.has_header;
    if ((tally.codes > 0 && tally.strays == 0) || only_header)
        return;
    char *note;
    if (tally.codes == 0)
        note = g_strdup_printf("%s: no line holds a code of this shape, so none is excluded",
                               list->name);
    else if (tally.strays == 1)
        note = g_strdup_printf("%s: line %zu holds no code of this shape", list->name,
                               tally.first_stray);
    else
        note = g_strdup_printf("%s: line %zu and %zu more hold no code of this shape", list->name,
                               tally.first_stray, tally.strays - 1);
    g_ptr_array_add(shape->notes, note);
}
