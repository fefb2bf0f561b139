/* A pack writes only in its store, loses no level, places none twice, and changes nothing when it
 * is imported again.
 *
 * An input that starts with "PK" is a zip. Any other gets past the checksums: it is editions parted
 * by '\v', which are imported in turn. An edition is pages parted by '|', and then any members of
 * its own, each after a form feed with its name on its first line. On a page, a small letter is a
 * level, its capital is that level with another board, and a digit is the page's title. Anywhere
 * among the pages, '<' makes the edition old, '?' partial, '!' imports it with "replace" and '+'
 * with "keep both". '*' first has the player change the level that follows, and '^' move a page. */
#include <glib/gstdio.h>
#include <string.h>
#include <tessera/import.h>

#include "fuzz.h"
#include "store/format/names.h"
#include "store/pack/pack.h"
#include "store/store.h"
#include "tree.h"

enum {
    MOST_EDITIONS = 4,
    MOST_MEMBERS = 8,
    MOST_MARKS = 64,
};

static TsrUuid uuid_of(char letter)
{
    return (TsrUuid){{(uint8_t)g_ascii_tolower(letter)}};
}

static char *level_text(char letter)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    TsrUuid own = uuid_of(letter);
    return g_strdup_printf(
        "{\"board\": {\"Tiles\": [{\"position\": [0, 0]}, {\"position\": [1, 0]}%s],"
        " \"Blocks\": [{\"position\": [0, 0]}], \"Plates\": [{\"position\": [1, 0]}]},"
        " \"info\": {\"uuid\": \"%s\"}}",
        g_ascii_isupper(letter) ? ", {\"position\": [0, 1]}" : "", tsr_uuid_format(&own, uuid));
}

static void add_pages(GHashTable *members, const char *marks)
{
    g_autoptr(TsrSequence) order = tsr_sequence_new();
    size_t page = 0;
    for (const char *mark = marks; *mark; page += *mark++ == '|') {
        if (g_ascii_isdigit(*mark))
            tsr_sequence_set_detail(order, page, "title", json_stringn(mark, 1));
        if (!g_ascii_isalpha(*mark))
            continue;
        TsrUuid uuid = uuid_of(*mark);
        g_autofree char *name = tsr_name_for(&uuid, ".level");
        if (g_hash_table_insert(members, g_strconcat(TSR_PACK_LEVELS, name, NULL),
                                level_text(*mark)))
            tsr_sequence_insert(order, page, SIZE_MAX, name);
    }
    g_hash_table_insert(members, g_strdup(TSR_PACK_ORDER), tsr_sequence_format(order, NULL));
}

static bool write_edition(const char *path, const char *marks, char **own_members, int number)
{
    g_autoptr(GHashTable) members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(members, g_strdup(TSR_PACK_MARKER),
                        g_strdup_printf("{\"made\": %d, \"whole\": %s}",
                                        strchr(marks, '<') ? 1 : number + 1,
                                        strchr(marks, '?') ? "false" : "true"));
    add_pages(members, marks);
    for (char **member = own_members; *member; member++) {
        g_auto(GStrv) parts = g_strsplit(*member, "\n", 2);
        if (parts[0] && parts[1])
            g_hash_table_insert(members, g_strdup(parts[0]), g_strdup(parts[1]));
    }
    g_autoptr(TsrZipWriter) writer = tsr_zip_writer_new(&tsr_pack_kind);
    g_autoptr(GList) names = g_hash_table_get_keys(members);
    for (const GList *name = names; name; name = name->next) {
        const char *text = g_hash_table_lookup(members, name->data);
        tsr_zip_writer_add(writer, name->data, g_strdup(text), strlen(text), NULL);
    }
    return tsr_zip_writer_save(writer, path, NULL, NULL, NULL);
}

static void play(const TsrStore *store, const char *marks)
{
    for (const char *mark = marks; *mark; mark++) {
        TsrUuid next = uuid_of(mark[1]);
        if (*mark == '*')
            (void)tsr_store_rename(store, &next, "Mine", NULL);
        else if (*mark == '^')
            (void)tsr_store_move_page(store, 1 + (size_t)(mark - marks) % 4, 1, NULL);
    }
}

/* Returns how many levels there are. */
static size_t check_store(const TsrStore *store)
{
    g_autoptr(TsrLevelList) all = tsr_store_list_all(store, NULL, NULL, NULL, NULL);
    g_assert_null(tsr_level_list_problem(all));
    g_autoptr(TsrReport) check = tsr_store_check(store, NULL, NULL, NULL, NULL);
    for (size_t i = 0; i < tsr_report_count(check); i++)
        if (tsr_report_outcome(check, i) == TSR_OUTCOME_PROBLEM)
            g_assert_cmpstr(tsr_report_message(check, i), ==, NULL);
    return tsr_level_list_count(all);
}

static char *order_of(const TsrStore *store)
{
    g_autoptr(TsrSequence) order = tsr_store_read_sequence(store, NULL);
    return tsr_sequence_format(order, NULL);
}

static size_t count_new(const TsrReport *report)
{
    return tsr_report_tally(report, TSR_OUTCOME_ADDED) +
           tsr_report_tally(report, TSR_OUTCOME_KEPT_BOTH);
}

static void import_twice(const TsrStore *store, const char *path, TsrConflictChoice choice)
{
    const char *paths[] = {path, NULL};
    size_t before = check_store(store);
    g_autoptr(TsrReport) first = tsr_store_import(store, paths, choice, NULL, NULL, NULL);
    g_assert_cmpuint(check_store(store), ==, before + count_new(first));
    g_autofree char *order = order_of(store);
    g_autoptr(TsrReport) again = tsr_store_import(store, paths, choice, NULL, NULL, NULL);
    g_autofree char *order_again = order_of(store);
    g_assert_cmpuint(count_new(again) + tsr_report_tally(again, TSR_OUTCOME_REPLACED), ==, 0);
    g_assert_cmpstr(order, ==, order_again);
}

static void import_editions(const TsrStore *store, const char *path, const char *text)
{
    g_auto(GStrv) editions = g_strsplit(text, "\v", MOST_EDITIONS);
    for (int i = 0; editions[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(editions[i], "\f", MOST_MEMBERS);
        g_autofree char *marks = g_strndup(parts[0], MOST_MARKS);
        if (!marks || !write_edition(path, marks, parts + 1, i + 1))
            continue;
        play(store, marks);
        import_twice(store, path,
                     strchr(marks, '!')   ? TSR_CONFLICT_REPLACE
                     : strchr(marks, '+') ? TSR_CONFLICT_KEEP_BOTH
                                          : TSR_CONFLICT_REPORT);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *folder = g_dir_make_tmp("tessera-fuzz-XXXXXX", NULL);
    g_autofree char *inside = g_build_filename(folder, "store", NULL);
    g_autofree char *path = g_build_filename(folder, "pack.blevels", NULL);
    g_autoptr(TsrStore) store = tsr_store_open(inside, NULL);
    g_autofree char *text = g_strndup((const char *)data, size);
    if (!g_str_has_prefix(text, "PK"))
        import_editions(store, path, text);
    else if (g_file_set_contents_full(path, (const char *)data, (gssize)size, 0, 0600, NULL))
        import_twice(store, path, TSR_CONFLICT_REPORT);
    fuzz_remove_tree(inside);
    g_remove(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    return 0;
}
