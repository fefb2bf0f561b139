#include "base/error.h"
#include "codes/builder/ambiguity.h"
#include "codes/builder/assemble.h"
#include "codes/builder/blocked.h"
#include "codes/builder/elements.h"
#include "codes/builder/exclude.h"
#include "codes/builder/pattern.h"

enum {
    DEFAULT_SLOTS = 11,
    WORD_FILE_LIMIT = 32 << 20,
    CODE_FILE_LIMIT = 256 << 20,
};

struct TsrShapeBuilder {
    TsrElements *elements;
    GPtrArray *gaps;
    char *separator;
    unsigned flags;
    GPtrArray *blocked; /* of TsrInput */
    GPtrArray *excluded;
    char *encoding;
    char *sheet;
};

TsrShapeBuilder *tsr_shape_builder_new(void)
{
    TsrShapeBuilder *builder = g_new0(TsrShapeBuilder, 1);
    builder->elements = tsr_elements_from_preset("base62", NULL);
    builder->gaps = tsr_pattern_plain(DEFAULT_SLOTS, NULL);
    builder->separator = g_strdup("");
    builder->blocked = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_input_free);
    builder->excluded = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_input_free);
    return builder;
}

void tsr_shape_builder_free(TsrShapeBuilder *builder)
{
    if (!builder)
        return;
    tsr_elements_free(builder->elements);
    g_ptr_array_unref(builder->gaps);
    g_ptr_array_unref(builder->blocked);
    g_ptr_array_unref(builder->excluded);
    g_free(builder->separator);
    g_free(builder->encoding);
    g_free(builder->sheet);
    g_free(builder);
}

void tsr_shape_builder_set_reading(TsrShapeBuilder *builder, const char *encoding,
                                   const char *sheet)
{
    g_free(builder->encoding);
    g_free(builder->sheet);
    builder->encoding = g_strdup(encoding);
    builder->sheet = g_strdup(sheet);
}

static TsrInput *load(const TsrShapeBuilder *builder, const char *path, size_t limit,
                      TsrError *error)
{
    return tsr_input_load(path, &(TsrInputChoices){limit, builder->encoding, builder->sheet},
                          error);
}

static bool take_elements(TsrShapeBuilder *builder, TsrElements *elements)
{
    if (!elements)
        return false;
    tsr_elements_free(builder->elements);
    builder->elements = elements;
    return true;
}

bool tsr_shape_builder_set_preset(TsrShapeBuilder *builder, const char *name, TsrError *error)
{
    return take_elements(builder, tsr_elements_from_preset(name, error));
}

bool tsr_shape_builder_set_alphabet(TsrShapeBuilder *builder, const char *characters,
                                    TsrError *error)
{
    return take_elements(builder, tsr_elements_from_alphabet(characters, error));
}

bool tsr_shape_builder_set_elements(TsrShapeBuilder *builder, const char *lines, TsrError *error)
{
    g_autoptr(TsrInput) list = tsr_input_from_text(lines, "the list of elements", error);
    return list && take_elements(builder, tsr_elements_from_list(list, error));
}

bool tsr_shape_builder_load_elements(TsrShapeBuilder *builder, const char *path, TsrError *error)
{
    g_autoptr(TsrInput) list = load(builder, path, WORD_FILE_LIMIT, error);
    return list && take_elements(builder, tsr_elements_from_list(list, error));
}

static bool take_gaps(TsrShapeBuilder *builder, GPtrArray *gaps)
{
    if (!gaps)
        return false;
    g_ptr_array_unref(builder->gaps);
    builder->gaps = gaps;
    return true;
}

bool tsr_shape_builder_set_length(TsrShapeBuilder *builder, size_t slots, TsrError *error)
{
    return take_gaps(builder, tsr_pattern_plain(slots, error));
}

bool tsr_shape_builder_set_pattern(TsrShapeBuilder *builder, const char *pattern, TsrError *error)
{
    return take_gaps(builder, tsr_pattern_parse(pattern, error));
}

bool tsr_shape_builder_set_separator(TsrShapeBuilder *builder, const char *separator,
                                     TsrError *error)
{
    if (!tsr_pattern_check_text(separator, TSR_MAX_ELEMENT_BYTES, "the separator", error))
        return false;
    g_free(builder->separator);
    builder->separator = g_strdup(separator);
    return true;
}

void tsr_shape_builder_set_flags(TsrShapeBuilder *builder, unsigned flags)
{
    builder->flags = flags;
}

static bool take_list(GPtrArray *lists, TsrInput *list)
{
    if (list)
        g_ptr_array_add(lists, list);
    return list != NULL;
}

bool tsr_shape_builder_add_blocked(TsrShapeBuilder *builder, const char *lines, TsrError *error)
{
    return take_list(builder->blocked, tsr_input_from_text(lines, "the block list", error));
}

bool tsr_shape_builder_load_blocked(TsrShapeBuilder *builder, const char *path, TsrError *error)
{
    return take_list(builder->blocked, load(builder, path, WORD_FILE_LIMIT, error));
}

bool tsr_shape_builder_add_excluded(TsrShapeBuilder *builder, const char *lines, TsrError *error)
{
    return take_list(builder->excluded,
                     tsr_input_from_text(lines, "the list of excluded codes", error));
}

bool tsr_shape_builder_load_excluded(TsrShapeBuilder *builder, const char *path, TsrError *error)
{
    return take_list(builder->excluded, load(builder, path, CODE_FILE_LIMIT, error));
}

TsrShape *tsr_shape_new(const TsrShapeBuilder *builder, TsrError *error)
{
    unsigned flags = builder->flags;
    if (flags & ~(unsigned)TSR_KNOWN_FLAGS) {
        tsr_error_set(error, TSR_ERROR_UNSUPPORTED, "this Tessera has no shape flag 0x%X",
                      flags & ~(unsigned)TSR_KNOWN_FLAGS);
        return NULL;
    }
    g_autoptr(TsrShape) shape = tsr_shape_assemble(
        tsr_elements_choose(builder->elements, flags & TSR_SHAPE_IGNORE_CASE),
        tsr_pattern_complete(builder->gaps, builder->separator, flags & TSR_SHAPE_CHECK_CHAR),
        flags);
    for (guint i = 0; i < builder->elements->notes->len; i++)
        g_ptr_array_add(shape->notes, g_strdup(builder->elements->notes->pdata[i]));
    if (!tsr_shape_check_unambiguous(shape, error) ||
        !tsr_shape_block_lists(shape, builder->blocked, error))
        return NULL;
    for (guint i = 0; i < builder->excluded->len; i++)
        tsr_shape_exclude_list(shape, builder->excluded->pdata[i]);
    return g_steal_pointer(&shape);
}
