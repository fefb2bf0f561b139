/* A code is first read exactly. Failing that it is read loosely, and then more loosely still. The
 * first reading that fits decides, and only if there is just one code that the text can mean. */
#include "codes/text/read.h"

#include <string.h>

#include "base/error.h"
#include "codes/shape/check.h"
#include "codes/shape/unicode.h"
#include "codes/text/spell.h"

enum {
    SLACK_BYTES = 256, /* of stray spaces and dashes */
    QUOTED_CHARACTERS = 80,
    TELLING_LETTERS = 3,
};

/* Each forgives what the one before does, and more. */
typedef enum {
    EXACT,
    LOOSE,  /* case, look-alikes, spaces, dashes and quotes */
    DOTTED, /* dots and underscores */
    FREE,   /* any punctuation, and no fixed text at either end */
} Leniency;

static const char *const look_alikes[] = {"0Oo", "1IiLl"};

typedef struct {
    GHashTable *digits; /* each element's text, to its digit + 1 */
    size_t shortest;
    size_t longest;
} Index;

struct TsrReader {
    Index exact;
    GPtrArray *exact_gaps;
    Index loose;
    bool folds;              /* whether case tells no two elements apart */
    GHashTable *characters;  /* of the loose elements */
    GHashTable *punctuation; /* of the gaps */
    GPtrArray *full_gaps;    /* what a loose reading looks for between elements */
    GPtrArray *bare_gaps;    /* the same, without punctuation that elements also hold */
    size_t fixed_letters;
};

/* False if two elements have the same text. */
static bool fill_index(Index *index, const TsrShape *shape, bool fold)
{
    *index = (Index){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), SIZE_MAX, 0};
    for (guint i = 0; i < shape->elements->len; i++) {
        char *text = tsr_comparable(tsr_shape_element(shape, i), fold);
        index->shortest = MIN(index->shortest, strlen(text));
        index->longest = MAX(index->longest, strlen(text));
        g_hash_table_insert(index->digits, text, GUINT_TO_POINTER(i + 1));
    }
    return g_hash_table_size(index->digits) == shape->elements->len;
}

static const char *find_look_alikes(gunichar c)
{
    for (size_t i = 0; c < 0x80 && i < G_N_ELEMENTS(look_alikes); i++)
        if (strchr(look_alikes[i], (int)c))
            return look_alikes[i];
    return NULL;
}

/* The character that was probably meant. */
static gunichar loosen(const TsrReader *reader, gunichar c)
{
    if (tsr_has_character(reader->characters, c))
        return c;
    if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || c == 0x2212)
        return '-';
    if (c >= 0xFF01 && c <= 0xFF5E) /* full-width ASCII */
        return loosen(reader, c - 0xFEE0);
    gunichar meant = c;
    for (const char *alike = find_look_alikes(c); alike && *alike; alike++) {
        if (!tsr_has_character(reader->characters, (gunichar)*alike))
            continue;
        if (meant != c)
            return c;
        meant = (gunichar)*alike;
    }
    return meant;
}

static char *loosen_text(const TsrReader *reader, const char *text)
{
    g_autofree char *comparable = tsr_comparable(text, reader->folds);
    GString *loose = g_string_new(NULL);
    for (const char *at = comparable; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(loose, loosen(reader, g_utf8_get_char(at)));
    return g_string_free(loose, FALSE);
}

/* Symbols outside ASCII are left out: among emoji, a strange one is a wrong element. */
static bool is_punctuation(gunichar c)
{
    GUnicodeType type = g_unichar_type(c);
    return c < 0x80 ? g_ascii_ispunct(c)
                    : type >= G_UNICODE_CONNECT_PUNCTUATION && type <= G_UNICODE_OPEN_PUNCTUATION;
}

static bool is_stray(const TsrReader *reader, gunichar c, Leniency leniency)
{
    if (tsr_has_character(reader->characters, c))
        return false;
    if ((leniency == DOTTED && (c == '.' || c == '_')) || (leniency == FREE && is_punctuation(c)))
        return true;
    return c == '-' || c == '\'' || c == '"' || c == 0xFE0F || g_unichar_isspace(c) ||
           g_unichar_type(c) == G_UNICODE_FORMAT || tsr_has_character(reader->punctuation, c);
}

/* Fixed text tells no codes apart, so its case and look-alikes never count. */
static gunichar blur(gunichar c)
{
    const char *alike = find_look_alikes(c);
    return alike ? (gunichar)*alike : tsr_fold_case(c);
}

/* The letters and digits of a loose text, blurred. */
static char *bare_text(const char *loose)
{
    GString *bare = g_string_new(NULL);
    for (const char *at = loose; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(bare, blur(g_utf8_get_char(at)));
    return g_string_free(bare, FALSE);
}

static void add_loose_gap(TsrReader *reader, const char *gap)
{
    g_autofree char *loose = loosen_text(reader, gap);
    GString *full = g_string_new(NULL);
    for (const char *at = loose; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_isalnum(c))
            g_hash_table_add(reader->punctuation, GUINT_TO_POINTER(c));
        if (!is_stray(reader, c, LOOSE))
            g_string_append_unichar(full, blur(c));
    }
    g_ptr_array_add(reader->full_gaps, g_string_free(full, FALSE));
    g_ptr_array_add(reader->bare_gaps, bare_text(loose));
    for (const char *at = gap; *at; at = g_utf8_next_char(at))
        reader->fixed_letters += g_unichar_isalpha(g_utf8_get_char(at));
}

TsrReader *tsr_reader_new(const TsrShape *shape)
{
    TsrReader *reader = g_new0(TsrReader, 1);
    fill_index(&reader->exact, shape, false);
    reader->folds = fill_index(&reader->loose, shape, true);
    if (!reader->folds) {
        g_hash_table_unref(reader->loose.digits);
        reader->loose = reader->exact;
        g_hash_table_ref(reader->loose.digits);
    }
    reader->characters = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, reader->loose.digits);
    for (void *text; g_hash_table_iter_next(&each, &text, NULL);)
        tsr_collect_characters(reader->characters, text);

    reader->punctuation = g_hash_table_new(NULL, NULL);
    reader->exact_gaps = g_ptr_array_new_with_free_func(g_free);
    reader->full_gaps = g_ptr_array_new_with_free_func(g_free);
    reader->bare_gaps = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < shape->gaps->len; i++) {
        g_ptr_array_add(reader->exact_gaps, tsr_comparable(tsr_shape_gap(shape, i), false));
        add_loose_gap(reader, tsr_shape_gap(shape, i));
    }
    return reader;
}

void tsr_reader_free(TsrReader *reader)
{
    g_hash_table_unref(reader->exact.digits);
    g_hash_table_unref(reader->loose.digits);
    g_hash_table_unref(reader->characters);
    g_hash_table_unref(reader->punctuation);
    g_ptr_array_unref(reader->exact_gaps);
    g_ptr_array_unref(reader->full_gaps);
    g_ptr_array_unref(reader->bare_gaps);
    g_free(reader);
}

/* A search for the ways to divide a text into gaps and elements. It stops at the second. */
typedef struct {
    const TsrShape *shape;
    Leniency leniency;
    char *text;
    size_t length;
    bool lacks_prefix;     /* the first gap is taken to be left out */
    bool lacks_suffix;     /* and the last */
    GHashTable *dead_ends; /* places from which the rest does not fit */
    TsrDigit path[TSR_MAX_COLUMNS];
    TsrDigit *digits;
    unsigned ways;
} Parse;

static char *skip_strays(const Parse *parse, char *at)
{
    while (*at && is_stray(parse->shape->reader, g_utf8_get_char(at), parse->leniency))
        at = g_utf8_next_char(at);
    return at;
}

/* Where the text goes on after the gap, or NULL. */
static char *match_gap(const Parse *parse, const char *gap, char *at)
{
    if (parse->leniency == EXACT) {
        size_t length = strlen(gap);
        return strncmp(at, gap, length) == 0 ? at + length : NULL;
    }
    for (at = skip_strays(parse, at); *gap; gap = g_utf8_next_char(gap)) {
        if (!*at || blur(g_utf8_get_char(at)) != g_utf8_get_char(gap))
            return NULL;
        at = skip_strays(parse, g_utf8_next_char(at));
    }
    return at;
}

static void read_from_gap(Parse *parse, unsigned column, char *at);

static void read_from_element(Parse *parse, unsigned column, char *at)
{
    if (!at || parse->ways > 1)
        return;
    if (column == parse->shape->columns) {
        if (!*at && parse->ways++ == 0)
            memcpy(parse->digits, parse->path, column * sizeof *parse->path);
        return;
    }
    size_t offset = (size_t)(at - parse->text);
    void *place = GSIZE_TO_POINTER(offset * TSR_MAX_COLUMNS + column);
    if (parse->dead_ends && g_hash_table_contains(parse->dead_ends, place))
        return;

    const TsrReader *reader = parse->shape->reader;
    const Index *index = parse->leniency == EXACT ? &reader->exact : &reader->loose;
    unsigned ways = parse->ways;
    for (size_t size = index->shortest; size <= MIN(index->longest, parse->length - offset);
         size++) {
        char next = at[size];
        at[size] = '\0';
        unsigned found = GPOINTER_TO_UINT(g_hash_table_lookup(index->digits, at));
        at[size] = next;
        if (found) {
            parse->path[column] = (TsrDigit)(found - 1);
            read_from_gap(parse, column + 1, at + size);
        }
    }
    if (parse->ways == ways && (parse->leniency != EXACT || index->shortest < index->longest)) {
        if (!parse->dead_ends)
            parse->dead_ends = g_hash_table_new(NULL, NULL);
        g_hash_table_add(parse->dead_ends, place);
    }
}

static void read_from_gap(Parse *parse, unsigned column, char *at)
{
    if (column == 0 ? parse->lacks_prefix
                    : column == parse->shape->columns && parse->lacks_suffix) {
        read_from_element(parse, column, skip_strays(parse, at));
        return;
    }
    const TsrReader *reader = parse->shape->reader;
    bool exact = parse->leniency == EXACT;
    const char *gap = (exact ? reader->exact_gaps : reader->full_gaps)->pdata[column];
    read_from_element(parse, column, match_gap(parse, gap, at));
    const char *bare = reader->bare_gaps->pdata[column];
    if (!exact && !g_str_equal(gap, bare))
        read_from_element(parse, column, match_gap(parse, bare, at));
}

/* What looks like the fixed text is taken for it. Otherwise A123, which is A#### with a digit
 * missed, would be read as the code AA123. */
static void find_missing_ends(Parse *parse)
{
    const GPtrArray *gaps = parse->shape->reader->bare_gaps;
    g_autofree char *bare = bare_text(parse->text);
    parse->lacks_prefix = !g_str_has_prefix(bare, gaps->pdata[0]);
    parse->lacks_suffix = !g_str_has_suffix(bare, gaps->pdata[gaps->len - 1]);
}

static unsigned count_readings(const TsrShape *shape, const char *typed, Leniency leniency,
                               TsrDigit *digits)
{
    g_autofree char *text =
        leniency == EXACT ? tsr_comparable(typed, false) : loosen_text(shape->reader, typed);
    Parse parse = {shape, leniency, text, strlen(text), .digits = digits};
    if (leniency == FREE)
        find_missing_ends(&parse);
    read_from_gap(&parse, 0, text);
    g_clear_pointer(&parse.dead_ends, g_hash_table_unref);
    return parse.ways;
}

static bool has_right_check(const TsrShape *shape, TsrDigit *digits)
{
    if (!(shape->flags & TSR_SHAPE_CHECK_CHAR))
        return true;
    TsrDigit typed = digits[shape->slots];
    tsr_check_digits(shape->elements->len, shape->slots, digits, 1, 1);
    return digits[shape->slots] == typed;
}

static void refuse(const char *typed, const char *reason, const char *detail, TsrError *error)
{
    if (!error)
        return;
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    bool cut = g_utf8_strlen(valid, -1) > QUOTED_CHARACTERS;
    if (cut)
        *g_utf8_offset_to_pointer(valid, QUOTED_CHARACTERS) = '\0';
    tsr_error_set(error, TSR_ERROR_INVALID, "'%s%s' %s%s", valid, cut ? "…" : "", reason, detail);
}

static char *read_code(const TsrShape *shape, const char *typed, Leniency most,
                       TsrDigit digits[TSR_MAX_COLUMNS], TsrError *error)
{
    /* Decomposed or full-width text takes up to three times the bytes. */
    bool readable =
        strlen(typed) <= 4 * shape->longest + SLACK_BYTES && g_utf8_validate(typed, -1, NULL);
    unsigned ways = 0;
    for (Leniency leniency = EXACT; readable && ways == 0 && leniency <= most; leniency++)
        ways = count_readings(shape, typed, leniency, digits);

    if (ways == 0)
        refuse(typed, "does not fit the shape ", shape->pattern, error);
    else if (ways > 1)
        refuse(typed, "could be more than one code; type it as ", shape->pattern, error);
    else if (!has_right_check(shape, digits))
        refuse(typed, "is mistyped: its check character does not match", "", error);
    else
        return tsr_spell_one(shape, digits);
    return NULL;
}

char *tsr_shape_read_digits(const TsrShape *shape, const char *typed,
                            TsrDigit digits[TSR_MAX_COLUMNS], TsrError *error)
{
    return read_code(shape, typed, FREE, digits, error);
}

char *tsr_shape_spot_code(const TsrShape *shape, const char *text)
{
    TsrDigit digits[TSR_MAX_COLUMNS];
    Leniency most = shape->reader->fixed_letters >= TELLING_LETTERS ? DOTTED : LOOSE;
    return read_code(shape, text, most, digits, NULL);
}

char *tsr_shape_read_code(const TsrShape *shape, const char *typed, TsrError *error)
{
    TsrDigit digits[TSR_MAX_COLUMNS];
    return tsr_shape_read_digits(shape, typed, digits, error);
}
