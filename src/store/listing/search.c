#include "store/listing/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "internal/shorten.h"
#include "store/format/normal.h"

enum {
    SHORTEST_UUID_SEARCH = 4, /* "a" and "bed" are more likely the start of a name */
};

/* What a keyboard has for a character that a word processor or a web page put in, or 0 for one that
 * can't be seen at all. */
static gunichar nearest_key(gunichar c)
{
    if (g_unichar_isspace(c))
        return ' ';
    if (g_unichar_type(c) == G_UNICODE_FORMAT)
        return 0;
    if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || c == 0x2212)
        return '-';
    if (c >= 0x2018 && c <= 0x201F)
        return c < 0x201C ? '\'' : '"';
    return c;
}

static char *simplify(const char *text, bool keep_accents)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *parts = tsr_normalize(valid, G_NORMALIZE_NFKD);
    g_autofree char *lower = g_utf8_casefold(parts, -1);
    GString *simple = g_string_new(NULL);
    gunichar last = ' ';
    for (const char *next = lower; *next; next = g_utf8_next_char(next)) {
        gunichar c = nearest_key(g_utf8_get_char(next));
        if (!c || (c == ' ' && last == ' ') ||
            (!keep_accents && g_unichar_get_script(c) == G_UNICODE_SCRIPT_INHERITED))
            continue;
        g_string_append_unichar(simple, c);
        last = c;
    }
    return tsr_text_trim(g_string_free(simple, FALSE));
}

char *tsr_search_as_typed(const char *text)
{
    return simplify(text, true);
}

char *tsr_search_fold(const char *text)
{
    return simplify(text, false);
}

static char *words_of(const TsrLevelEntry *entry)
{
    g_autofree char *creators = g_strjoinv(" ", entry->creators);
    g_autofree char *text = g_strconcat(entry->name, " ", creators, NULL);
    return tsr_search_fold(text);
}

bool tsr_search_matches(const char *search, const TsrLevelEntry *entry)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    if (strlen(search) >= SHORTEST_UUID_SEARCH &&
        g_str_has_prefix(tsr_uuid_format(&entry->uuid, uuid), search))
        return true;
    g_autofree char *folded = entry->words ? g_strdup(entry->words) : words_of(entry);
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    for (char **word = words; *word; word++)
        if (!strstr(folded, *word))
            return false;
    return true;
}

typedef struct {
    char *key;
    TsrLevelEntry *entry;
} Keyed;

/* Each run of digits follows its length, so that bytes compare as the numbers do. */
static char *sort_key(const char *name)
{
    g_autofree char *start = tsr_shortened(name, TSR_LEVEL_MAX_NAME);
    g_autofree char *folded = tsr_search_fold(start);
    GString *key = g_string_new(NULL);
    for (const char *next = folded; *next;) {
        size_t digits = strspn(next, "0123456789");
        if (digits > 0)
            g_string_append_printf(key, "%02zu", digits);
        g_string_append_len(key, next, (gssize)MAX(digits, 1));
        next += MAX(digits, 1);
    }
    return g_string_free(key, FALSE);
}

void tsr_search_prepare(TsrLevelEntry *entry)
{
    entry->words = words_of(entry);
    entry->sort_key = sort_key(entry->name);
}

static int compare_keys(const void *a, const void *b)
{
    const Keyed *first = a;
    const Keyed *second = b;
    int order = strcmp(first->key, second->key);
    return order ? order : memcmp(&first->entry->uuid, &second->entry->uuid, sizeof(TsrUuid));
}

void tsr_search_sort_by_name(GPtrArray *entries, guint first)
{
    size_t count = entries->len - first;
    g_autofree Keyed *keyed = g_new(Keyed, count + 1);
    for (size_t i = 0; i < count; i++) {
        TsrLevelEntry *entry = entries->pdata[first + i];
        keyed[i] =
            (Keyed){entry->sort_key ? g_strdup(entry->sort_key) : sort_key(entry->name), entry};
    }
    qsort(keyed, count, sizeof *keyed, compare_keys);
    for (size_t i = 0; i < count; i++) {
        entries->pdata[first + i] = keyed[i].entry;
        g_free(keyed[i].key);
    }
}
