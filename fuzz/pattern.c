/* The input is one byte of flags, and then fields that end in NUL: the elements, the pattern, the
 * separator, blocked words, excluded codes and a typed code. Whatever shape comes of them gives
 * distinct codes that read back as themselves, and gives them again once it is stored. */
#include <string.h>

#include "codes/builder/stored.h"
#include "codes/run.h"
#include "fuzz.h"

enum {
    ELEMENTS,
    PATTERN,
    SEPARATOR,
    BLOCKED,
    EXCLUDED,
    TYPED,
    FIELDS,
};

enum {
    SHAPE_FLAGS = 0x0F,
    ELEMENTS_ARE_LINES = 0x10,
    COUNTERS = 12,
    SLOW_TO_SHUFFLE = 1 << 12,
    LARGEST_SHUFFLED = 1 << 20,
};

static TsrShape *build(unsigned flags, const char *const *fields, TsrError *error)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    tsr_shape_builder_set_flags(builder, flags & SHAPE_FLAGS);
    bool built = flags & ELEMENTS_ARE_LINES
                     ? tsr_shape_builder_set_elements(builder, fields[ELEMENTS], error)
                     : tsr_shape_builder_set_alphabet(builder, fields[ELEMENTS], error);
    built = built && tsr_shape_builder_set_pattern(builder, fields[PATTERN], error) &&
            tsr_shape_builder_set_separator(builder, fields[SEPARATOR], error) &&
            tsr_shape_builder_add_blocked(builder, fields[BLOCKED], error) &&
            tsr_shape_builder_add_excluded(builder, fields[EXCLUDED], error);
    return built ? tsr_shape_new(builder, error) : NULL;
}

static void check_typed(const TsrShape *shape, const char *typed)
{
    TsrError error;
    g_autofree char *code = tsr_shape_read_code(shape, typed, &error);
    if (!code) {
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
        return;
    }
    g_autofree char *again = tsr_shape_read_code(shape, code, NULL);
    g_assert_cmpstr(again, ==, code);
}

/* Each code leads back to its own counter, so no two are the same. */
static char *checked_codes(const TsrShape *shape)
{
    static const uint8_t key[TSR_CODE_KEY_SIZE];
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, key);
    g_autoptr(TsrCodes) codes = tsr_permutation_codes(permutation, 0, COUNTERS, TSR_CODES_ALL);
    GString *text = g_string_new(NULL);
    uint64_t least = 0;
    size_t size = 0;
    for (const char *line;
         !tsr_codes_finished(codes) && (line = tsr_codes_next(codes, 1, &size, NULL));) {
        if (size == 0)
            continue;
        g_autofree char *code = g_strndup(line, size - 1);
        uint64_t counter = 0;
        g_autofree char *found = tsr_permutation_find(permutation, code, &counter, NULL);
        g_assert_cmpstr(found, ==, code);
        g_assert_true(counter >= least && counter < COUNTERS);
        least = counter + 1;
        g_string_append_len(text, line, (gssize)size);
    }
    return g_string_free(text, FALSE);
}

static void check_shape(const TsrShape *shape)
{
    for (size_t i = 0; tsr_shape_note(shape, i); i++)
        g_assert_true(g_utf8_validate(tsr_shape_note(shape, i), -1, NULL));
    g_autofree char *stored = tsr_shape_serialize(shape);
    g_autoptr(TsrShape) loaded = tsr_shape_deserialize(stored, NULL);
    g_assert_nonnull(loaded);
    uint64_t capacity = tsr_shape_capacity(shape);
    if (capacity > SLOW_TO_SHUFFLE && capacity <= LARGEST_SHUFFLED)
        return;
    g_autofree char *before = checked_codes(shape);
    g_autofree char *after = checked_codes(loaded);
    g_assert_cmpstr(after, ==, before);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    g_autofree char *input = g_malloc0(size + FIELDS);
    memcpy(input, data + 1, size - 1);
    const char *fields[FIELDS] = {input};
    for (size_t i = 1; i < FIELDS; i++)
        fields[i] = fields[i - 1] + strlen(fields[i - 1]) + 1;

    TsrError error;
    g_autoptr(TsrShape) shape = build(data[0], fields, &error);
    if (!shape) {
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
        return 0;
    }
    check_typed(shape, fields[TYPED]);
    check_shape(shape);
    return 0;
}
