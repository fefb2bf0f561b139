#include "levels/open.h"

#include <string.h>

#include "frame/output.h"

const CliOption cli_store_options[] = {
    {"store", CLI_PATH, "DIR", "Use the store in this folder instead of your own"},
    {NULL},
};

TsrStore *cli_open_store(const CliCall *call)
{
    TsrError error;
    TsrStore *store = tsr_store_open(cli_text(call, "store"), &error);
    if (!store)
        cli_report(&error);
    return store;
}

void cli_note_damaged_order(const TsrStore *store)
{
    TsrLevelList *beyond = tsr_store_list_page(store, SIZE_MAX, NULL);
    if (tsr_level_list_problem(beyond))
        cli_note("%s; until it is mended, no level has a number", tsr_level_list_problem(beyond));
    tsr_level_list_free(beyond);
}

static bool file_exists(const char *text)
{
    return g_file_test(text, G_FILE_TEST_EXISTS) && !g_file_test(text, G_FILE_TEST_IS_DIR);
}

/* A file called "3" in the current folder must not take the place of level 3. */
static bool is_plainly_a_file(const char *text)
{
    return strpbrk(text, "./") && file_exists(text);
}

static TsrLevel *load_file(const char *path)
{
    TsrError error;
    TsrLevel *level = tsr_level_load(path, &error);
    if (!level)
        cli_report(&error);
    return level;
}

/* Sets `entry` unless the text names a file. False after a message. */
static bool look_up(const TsrStore *store, const char *text, TsrLevelEntry **entry)
{
    TsrError error;
    if (is_plainly_a_file(text) || (*entry = tsr_store_find(store, text, &error)))
        return true;
    if (error.code != TSR_ERROR_NOT_FOUND)
        cli_report(&error);
    else if (file_exists(text))
        return true;
    else if (strpbrk(text, "./"))
        cli_fail("there is no level or file '%s'", text);
    else
        cli_fail("%s; 'tessera levels list' shows them", error.message);
    return false;
}

bool cli_open_level(const CliCall *call, const char *text, CliLevel *found)
{
    found->store = cli_open_store(call);
    if (!found->store || !look_up(found->store, text, &found->entry))
        return false;
    if (!found->entry) {
        found->level = load_file(text);
        found->entry = found->level ? tsr_store_entry(found->store, found->level) : NULL;
        return found->level != NULL;
    }
    TsrError error;
    found->level = tsr_store_load(found->store, tsr_level_entry_uuid(found->entry), &error);
    if (!found->level)
        cli_report(&error);
    return found->level != NULL;
}

void cli_close_level(CliLevel *found)
{
    g_clear_pointer(&found->entry, tsr_level_entry_free);
    g_clear_pointer(&found->level, tsr_level_free);
    g_clear_pointer(&found->store, tsr_store_free);
}

TsrLevel *cli_read_level(const CliCall *call, const char *text)
{
    if (is_plainly_a_file(text))
        return load_file(text);
    g_auto(CliLevel) found = {0};
    return cli_open_level(call, text, &found) ? g_steal_pointer(&found.level) : NULL;
}

/* `check` names a damaged level by its path, so that path must be enough to remove it. */
static TsrLevelEntry *find_damaged(const TsrStore *store, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    TsrLevelEntry *entry = tsr_store_find(store, name, NULL);
    if (entry && tsr_level_entry_state(entry) != TSR_LEVEL_UNREADABLE)
        g_clear_pointer(&entry, tsr_level_entry_free);
    return entry;
}

TsrLevelEntry *cli_find_entry(const TsrStore *store, const char *text)
{
    TsrLevelEntry *entry = NULL;
    if (!look_up(store, text, &entry) || entry)
        return entry;
    TsrError error;
    TsrLevel *level = tsr_level_load(text, &error);
    char uuid[TSR_UUID_TEXT_SIZE];
    entry = level ? tsr_store_find(store, tsr_uuid_format(tsr_level_uuid(level), uuid), NULL)
                  : find_damaged(store, text);
    if (!entry && !level)
        cli_report(&error);
    else if (!entry)
        cli_fail("%s is not in the store; 'tessera levels import' adds it", text);
    tsr_level_free(level);
    return entry;
}
