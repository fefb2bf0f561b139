/* The Sardinas-Patterson test. Two spellings of one code part where one element starts another,
 * which leaves one of them ahead by some text. Follow every way that the other can catch up; if the
 * two ever draw level, the code is ambiguous. The number of slots is not taken into account, so
 * elements are refused if they are ambiguous at any length. */
#include "codes/builder/ambiguity.h"

#include <string.h>

#include "base/error.h"
#include "codes/shape/shape.h"
#include "codes/shape/unicode.h"

enum {
    MOST_WORD_BYTES = 64 << 20,
};

/* An element and the gap that follows it. */
typedef struct {
    const char *text;
    guint element;
    guint gap;
} Word;

typedef struct {
    const char *text;
    guint shorter; /* the elements at which the two spellings parted */
    guint longer;
} Lead;

typedef struct {
    GArray *words; /* in order of text */
    GArray *leads;
    guint followed; /* of the leads */
    GHashTable *seen;
    Lead clash; /* has no text until two spellings draw level */
} Search;

typedef struct {
    guint low;
    guint high;
} Range;

static const Word *word_at(const Search *search, guint index)
{
    return &g_array_index(search->words, Word, index);
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(((const Word *)a)->text, ((const Word *)b)->text);
}

/* The first word in the range whose byte at `depth` is at least `byte`. */
static guint lower_bound(const Search *search, Range range, size_t depth, unsigned byte)
{
    while (range.low < range.high) {
        guint middle = range.low + (range.high - range.low) / 2;
        if ((unsigned char)word_at(search, middle)->text[depth] < byte)
            range.low = middle + 1;
        else
            range.high = middle;
    }
    return range.low;
}

static void add_lead(Search *search, const char *text, guint shorter, guint longer)
{
    Lead lead = {text, shorter, longer};
    if (!*text)
        search->clash = lead;
    else if (g_hash_table_add(search->seen, (char *)text))
        g_array_append_val(search->leads, lead);
}

/* Adds the leads that are left when a word is laid against this one. */
static void follow(Search *search, Lead lead)
{
    Range range = {0, search->words->len};
    size_t depth = 0;
    for (; lead.text[depth] && range.low < range.high; depth++) {
        unsigned byte = (unsigned char)lead.text[depth];
        range.low = lower_bound(search, range, depth, byte);
        range.high = lower_bound(search, range, depth, byte + 1);
        if (range.low < range.high && !word_at(search, range.low)->text[depth + 1])
            add_lead(search, lead.text + depth + 1, lead.shorter, lead.longer);
    }
    for (guint i = range.low; i < range.high; i++)
        add_lead(search, word_at(search, i)->text + depth, lead.shorter, lead.longer);
}

/* Follows the spellings that part where this word starts a longer one. They part within one slot,
 * so both words have the same gap. */
static void search_from(Search *search, guint word)
{
    const Word *shorter = word_at(search, word);
    size_t length = strlen(shorter->text);
    for (guint i = word + 1; i < search->words->len; i++) {
        const Word *longer = word_at(search, i);
        if (strncmp(longer->text, shorter->text, length) != 0)
            break;
        if (longer->gap == shorter->gap)
            add_lead(search, longer->text + length, shorter->element, longer->element);
    }
    while (!search->clash.text && search->followed < search->leads->len)
        follow(search, g_array_index(search->leads, Lead, search->followed++));
}

static bool find_clash(const GPtrArray *elements, const GPtrArray *gaps, Lead *clash)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Word));
    g_autoptr(GArray) leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint gap = 0; gap < gaps->len; gap++) {
        for (guint element = 0; element < elements->len; element++) {
            g_autofree char *text = g_strconcat(elements->pdata[element], gaps->pdata[gap], NULL);
            Word word = {g_string_chunk_insert(texts, text), element, gap};
            g_array_append_val(words, word);
        }
    }
    g_array_sort(words, compare_words);

    Search search = {words, leads, .seen = seen};
    for (guint i = 0; i < words->len && !search.clash.text; i++)
        search_from(&search, i);
    *clash = (Lead){NULL, search.clash.shorter, search.clash.longer};
    return search.clash.text != NULL;
}

/* A gap with a character that no element has is always found in its place, and is left out. */
static GPtrArray *find_weak_gaps(const TsrShape *shape, const GPtrArray *elements)
{
    g_autoptr(GHashTable) characters = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < elements->len; i++)
        tsr_collect_characters(characters, elements->pdata[i]);
    GPtrArray *weak = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 1; i < shape->columns; i++) {
        g_autofree char *gap =
            tsr_comparable(tsr_shape_gap(shape, i), shape->flags & TSR_SHAPE_IGNORE_CASE);
        const char *at = gap;
        while (*at && tsr_has_character(characters, g_utf8_get_char(at)))
            at = g_utf8_next_char(at);
        if (!*at && !g_ptr_array_find_with_equal_func(weak, gap, g_str_equal, NULL))
            g_ptr_array_add(weak, g_steal_pointer(&gap));
    }
    return weak;
}

static uint64_t total_length(const GPtrArray *texts)
{
    uint64_t total = 0;
    for (guint i = 0; i < texts->len; i++)
        total += strlen(texts->pdata[i]) + sizeof(Word);
    return total;
}

bool tsr_shape_check_unambiguous(const TsrShape *shape, TsrError *error)
{
    g_autoptr(GPtrArray) elements = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < shape->elements->len; i++)
        g_ptr_array_add(elements, tsr_comparable(tsr_shape_element(shape, i),
                                                 shape->flags & TSR_SHAPE_IGNORE_CASE));
    g_autoptr(GPtrArray) gaps = find_weak_gaps(shape, elements);
    if (total_length(elements) * gaps->len + total_length(gaps) * elements->len > MOST_WORD_BYTES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT,
                        "there is too much fixed text to prove that each code has one spelling; "
                        "divide the slots with a character that no element holds");
    Lead clash;
    if (!find_clash(elements, gaps, &clash))
        return true;
    return TSR_FAIL(error, TSR_ERROR_INVALID,
                    "the elements '%s' and '%s' let two different choices spell the same code; "
                    "remove one, or add a separator that no element holds",
                    tsr_shape_element(shape, clash.shorter),
                    tsr_shape_element(shape, clash.longer));
}
