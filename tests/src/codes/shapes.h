/* Shapes and runs for the C tests. Any failure ends the test. */
#ifndef TESTS_CODES_SHAPES_H
#define TESTS_CODES_SHAPES_H

#include "codes/builder/stored.h"
#include "codes/run.h"

static const uint8_t test_key[TSR_CODE_KEY_SIZE] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                    8, 9, 10, 11, 12, 13, 14, 15};

typedef struct {
    const char *preset;
    const char *elements; /* one to a line */
    const char *pattern;
    const char *separator;
    const char *blocked;
    const char *excluded;
    unsigned flags;
} Recipe;

/* NULL only if the parts do not go together. */
static inline TsrShape *try_shape(Recipe recipe, TsrError *error)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    const struct {
        const char *text;
        bool (*set)(TsrShapeBuilder *, const char *, TsrError *);
    } parts[] = {
        {recipe.preset, tsr_shape_builder_set_preset},
        {recipe.elements, tsr_shape_builder_set_elements},
        {recipe.pattern, tsr_shape_builder_set_pattern},
        {recipe.separator, tsr_shape_builder_set_separator},
        {recipe.blocked, tsr_shape_builder_add_blocked},
        {recipe.excluded, tsr_shape_builder_add_excluded},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_assert_true(!parts[i].text || parts[i].set(builder, parts[i].text, NULL));
    tsr_shape_builder_set_flags(builder, recipe.flags);
    return tsr_shape_new(builder, error);
}

static inline TsrShape *make_shape(Recipe recipe)
{
    TsrError error = {TSR_OK};
    TsrShape *shape = try_shape(recipe, &error);
    g_assert_cmpstr(error.message, ==, "");
    return shape;
}

/* The whole text of a run, which is freed, taken `most` codes at a time. */
static inline char *drain(TsrCodes *codes, size_t most)
{
    GString *text = g_string_new(NULL);
    while (!tsr_codes_finished(codes)) {
        uint64_t before = tsr_codes_done(codes);
        size_t size = 0;
        const char *lines = tsr_codes_next(codes, most, &size, NULL);
        g_assert_nonnull(lines);
        g_assert_cmpuint(tsr_codes_done(codes) - before, <=, most);
        g_string_append_len(text, lines, (gssize)size);
    }
    tsr_codes_free(codes);
    return g_string_free(text, FALSE);
}

static inline char *text_of_range(const TsrPermutation *permutation, uint64_t first, uint64_t end)
{
    return drain(tsr_permutation_codes(permutation, first, end, TSR_CODES_ALL), SIZE_MAX);
}

static inline char **split_lines(char *text)
{
    return g_strsplit(g_strchomp(text), "\n", -1);
}

#endif
