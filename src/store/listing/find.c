/* Finding one level: by what a user typed, or as the next to play. */
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/format/normal.h"
#include "store/listing/list.h"
#include "store/listing/search.h"

enum {
    /* Fewer digits are a level's number that is not in use, and must not pick another level. */
    SHORTEST_ALL_DIGIT_START = 4,
    MOST_CANDIDATES_NAMED = 5,
};

typedef struct {
    const char *text;
    char *caseless;
    char *as_typed;
    size_t number; /* 0 if the text is not one */
    bool is_uuid;
    TsrUuid uuid;
} Query;

static char *without_case(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    return tsr_normalize(lower, G_NORMALIZE_NFC);
}

static Query read_query(const char *text)
{
    g_autofree char *trimmed = tsr_text_trim(g_utf8_make_valid(text, -1));
    Query query = {text, without_case(trimmed), tsr_search_as_typed(trimmed)};
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(trimmed, 10, 0, G_MAXUINT64, &number, NULL))
        query.number = (size_t)MIN(number, SIZE_MAX);
    query.is_uuid =
        tsr_name_uuid(trimmed, &query.uuid) || tsr_uuid_parse(trimmed, &query.uuid, NULL);
    return query;
}

static void clear_query(Query *query)
{
    g_free(query->caseless);
    g_free(query->as_typed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, clear_query)

typedef bool (*Test)(const Query *query, const TsrLevelEntry *entry);

static bool has_number(const Query *query, const TsrLevelEntry *entry)
{
    return query->number > 0 && entry->number == query->number;
}

static bool has_uuid(const Query *query, const TsrLevelEntry *entry)
{
    return query->is_uuid && tsr_uuid_equal(&entry->uuid, &query->uuid);
}

static bool has_exact_name(const Query *query, const TsrLevelEntry *entry)
{
    return g_str_equal(entry->name, query->text);
}

static bool has_name(const Query *query, const TsrLevelEntry *entry)
{
    g_autofree char *name = without_case(entry->name);
    return g_str_equal(name, query->caseless);
}

static bool has_uuid_start(const Query *query, const TsrLevelEntry *entry)
{
    size_t digits = strspn(query->caseless, "0123456789");
    char uuid[TSR_UUID_TEXT_SIZE];
    return (query->caseless[digits] || digits >= SHORTEST_ALL_DIGIT_START) &&
           g_str_has_prefix(tsr_uuid_format(&entry->uuid, uuid), query->caseless);
}

static bool has_name_as_typed(const Query *query, const TsrLevelEntry *entry)
{
    g_autofree char *name = tsr_search_as_typed(entry->name);
    return *name && g_str_equal(name, query->as_typed);
}

static GPtrArray *passing(const TsrLevelList *list, const Query *query, Test test)
{
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GHashTable) seen = tsr_uuid_set_new();
    for (guint i = 0; i < list->entries->len; i++) {
        TsrLevelEntry *entry = list->entries->pdata[i];
        if (test(query, entry) && tsr_uuid_set_add(seen, &entry->uuid))
            g_ptr_array_add(found, entry);
    }
    return found;
}

static void report_several(const Query *query, const GPtrArray *found, TsrError *error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(found->len, MOST_CANDIDATES_NAMED); i++) {
        const TsrLevelEntry *entry = found->pdata[i];
        char uuid[TSR_UUID_TEXT_SIZE];
        g_string_append_printf(names, "%s%s", i ? ", " : "", tsr_uuid_format(&entry->uuid, uuid));
        if (entry->number)
            g_string_append_printf(names, " (number %zu)", entry->number);
    }
    tsr_error_set(error, TSR_ERROR_CONFLICT, "'%s' fits %u levels; give a number or a UUID: %s%s",
                  query->text, found->len, names->str,
                  found->len > MOST_CANDIDATES_NAMED ? ", ..." : "");
}

const TsrLevelEntry *tsr_level_list_find(const TsrLevelList *list, const char *text,
                                         TsrError *error)
{
    static const Test tests[] = {has_number, has_uuid,       has_exact_name,
                                 has_name,   has_uuid_start, has_name_as_typed};
    g_auto(Query) query = read_query(text);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        g_autoptr(GPtrArray) found = passing(list, &query, tests[i]);
        if (found->len == 1)
            return found->pdata[0];
        if (found->len > 1) {
            report_several(&query, found, error);
            return NULL;
        }
    }
    if (query.number > 0 && list->problem)
        tsr_error_set(error, TSR_ERROR_INVALID, "levels have no numbers now: %s", list->problem);
    else
        tsr_error_set(error, TSR_ERROR_NOT_FOUND, "there is no level '%s'", text);
    return NULL;
}

/* A number or a whole UUID needs only that level's file. */
static TsrLevelEntry *find_directly(const TsrStore *store, const Query *query)
{
    g_auto(TsrLevelFiles) files = {store};
    g_autoptr(TsrSequence) sequence = tsr_store_read_sequence(store, NULL);
    size_t page = (query->number - 1) / TSR_STORE_PAGE_SIZE;
    size_t place = (query->number - 1) % TSR_STORE_PAGE_SIZE;
    if (sequence &&
        (query->is_uuid ? tsr_level_files_locate(&files, sequence, &query->uuid, &page, &place)
                        : place < tsr_sequence_length(sequence, page)))
        return tsr_level_entry_at(&files, sequence, page, place);
    if (query->is_uuid && tsr_level_files_has(&files, &query->uuid))
        return tsr_level_entry_read(&files, &query->uuid, NULL);
    return NULL;
}

TsrLevelEntry *tsr_store_find(const TsrStore *store, const char *text, TsrError *error)
{
    g_auto(Query) query = read_query(text);
    TsrLevelEntry *entry = query.number || query.is_uuid ? find_directly(store, &query) : NULL;
    if (entry)
        return entry;
    g_autoptr(TsrLevelList) list = tsr_store_list_everything(store, error);
    const TsrLevelEntry *found = list ? tsr_level_list_find(list, text, error) : NULL;
    guint index = 0;
    if (!found || !g_ptr_array_find(list->entries, found, &index))
        return NULL;
    return g_ptr_array_steal_index_fast(list->entries, index);
}

TsrLevelEntry *tsr_store_entry(const TsrStore *store, const TsrLevel *level)
{
    TsrLevelEntry *entry = tsr_level_entry_new(store, level);
    g_auto(TsrLevelFiles) files = {store};
    g_autoptr(TsrSequence) sequence = tsr_store_read_sequence(store, NULL);
    size_t page = 0;
    size_t place = 0;
    if (sequence && tsr_level_files_locate(&files, sequence, &level->uuid, &page, &place))
        entry->number = tsr_sequence_number(page, place);
    return entry;
}

static bool can_be_played(const TsrLevelEntry *entry)
{
    return entry->state != TSR_LEVEL_UNFINISHED && entry->state != TSR_LEVEL_MISSING &&
           entry->state != TSR_LEVEL_UNREADABLE;
}

TsrLevelEntry *tsr_store_next_for_game(const TsrStore *store, const char *game, size_t number,
                                       TsrError *error)
{
    g_autoptr(TsrSequence) sequence = tsr_store_read_sequence(store, error);
    if (!sequence)
        return NULL;
    g_auto(TsrLevelFiles) files = {store};
    for (; number < tsr_sequence_page_count(sequence) * TSR_STORE_PAGE_SIZE; number++) {
        size_t page = number / TSR_STORE_PAGE_SIZE;
        size_t place = number % TSR_STORE_PAGE_SIZE;
        if (place >= tsr_sequence_length(sequence, page))
            continue;
        g_autoptr(TsrLevelEntry) entry = tsr_level_entry_at(&files, sequence, page, place);
        if (can_be_played(entry) && g_strcmp0(entry->game, game) == 0)
            return g_steal_pointer(&entry);
    }
    tsr_error_set(error, TSR_ERROR_NOT_FOUND, "there are no more levels");
    return NULL;
}

TsrLevelEntry *tsr_store_next(const TsrStore *store, size_t number, TsrError *error)
{
    return tsr_store_next_for_game(store, NULL, number, error);
}
