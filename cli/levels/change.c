/* The commands that change one level: its name, its place, or whether the store has it. */
#include "frame/output.h"
#include "levels/print/entry.h"
#include "levels/subcommands.h"

typedef int (*Change)(const CliCall *call, const TsrStore *store, const TsrLevelEntry *entry);

static int change_level(const CliCall *call, Change change)
{
    g_autoptr(TsrStore) store = cli_open_store(call);
    g_autoptr(TsrLevelEntry) entry = store ? cli_find_entry(store, cli_argument(call, 0)) : NULL;
    return entry ? change(call, store, entry) : CLI_FAILED;
}

/* Says what was done, then what the level is now. */
static int print_result(const CliCall *call, const TsrStore *store, const TsrUuid *uuid,
                        const char *done)
{
    char text[TSR_UUID_TEXT_SIZE];
    TsrError error;
    g_autoptr(TsrLevelEntry) entry = tsr_store_find(store, tsr_uuid_format(uuid, text), &error);
    if (!entry)
        return cli_report(&error);
    size_t number = tsr_level_entry_number(entry);
    g_autofree char *name = cli_name_text(tsr_level_entry_name(entry));
    if (cli_given(call, "json"))
        cli_print_json(cli_level_json(entry));
    else if (number)
        cli_print("%s '%s' is level %zu.\n", done, name, number);
    else
        cli_print("%s '%s' is unlisted, with the UUID %s.\n", done, name, text);
    if (number == 0)
        cli_note_damaged_order(store);
    return CLI_DONE;
}

static int rename_level(const CliCall *call, const TsrStore *store, const TsrLevelEntry *entry)
{
    TsrError error;
    if (!tsr_store_rename(store, tsr_level_entry_uuid(entry), cli_argument(call, 1), &error))
        return cli_report(&error);
    return print_result(call, store, tsr_level_entry_uuid(entry), "Renamed.");
}

static int run_rename(const CliCall *call)
{
    return change_level(call, rename_level);
}

const CliCommand cli_levels_rename_command = {
    .name = "rename",
    .arguments = "LEVEL NAME",
    .least_arguments = 2,
    .most_arguments = 2,
    .takes_paths = true,
    .summary = "Give a level a new name",
    .details = "It keeps its UUID, its number and your scores.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels rename 3 'Tight Corner'",
    .run = run_rename,
};

static int run_duplicate(const CliCall *call)
{
    g_auto(CliLevel) found = {0};
    if (!cli_open_level(call, cli_argument(call, 0), &found))
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrLevel) copy = tsr_level_duplicate(found.level, &error);
    const char *name = cli_text(call, "name");
    if (!copy || (name && !tsr_level_set_name(copy, name, &error)) ||
        !tsr_store_save(found.store, copy, TSR_SAVE_IF_UNCHANGED, &error))
        return cli_report(&error);
    return print_result(call, found.store, tsr_level_uuid(copy), "Duplicated.");
}

static const CliOption duplicate_options[] = {
    {"name", CLI_TEXT, "NAME", "The name of the copy (default: the same, with \"(copy)\")"},
    {NULL},
};

const CliCommand cli_levels_duplicate_command = {
    .name = "duplicate",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Copy a level, under a new UUID",
    .details = "The copy is unlisted, and has no progress.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels duplicate 3 --name 'Third, but harder'",
    .options = {duplicate_options},
    .run = run_duplicate,
};

static int place_level(const CliCall *call, const TsrStore *store, const TsrLevelEntry *entry)
{
    TsrError error;
    if (!tsr_store_place(store, tsr_level_entry_uuid(entry), cli_count(call, "page", 0),
                         cli_count(call, "at", 0), NULL, &error))
        return cli_report(&error);
    return print_result(call, store, tsr_level_entry_uuid(entry), "Placed.");
}

static int run_place(const CliCall *call)
{
    if (!cli_given(call, "page"))
        return cli_fail("say which page, with --page N");
    return change_level(call, place_level);
}

static const CliOption place_options[] = {
    {"page", CLI_COUNT, "N", "The page to put it on", 1, TSR_STORE_MAX_PAGES},
    {"at", CLI_COUNT, "I", "Its place there, from 1 to 16 (default: last)", 1, TSR_STORE_PAGE_SIZE},
    {NULL},
};

const CliCommand cli_levels_place_command = {
    .name = "place",
    .arguments = "LEVEL --page N",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Put a level on a page, or move it",
    .details = "The levels after it on that page move along, and other pages keep their numbers. "
               "A page holds 16 levels; a full one is refused.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels place 3 --page 4\n"
                "tessera levels place 5 --page 1 --at 2",
    .options = {place_options},
    .run = run_place,
};

static int unplace_level(const CliCall *call, const TsrStore *store, const TsrLevelEntry *entry)
{
    TsrError error;
    if (!tsr_store_unplace(store, tsr_level_entry_uuid(entry), &error))
        return cli_report(&error);
    if (tsr_level_entry_state(entry) != TSR_LEVEL_MISSING)
        return print_result(call, store, tsr_level_entry_uuid(entry), "Unplaced.");
    if (cli_given(call, "json"))
        cli_print_json(cli_level_json(entry));
    else
        cli_print("Took the missing level off its page.\n");
    return CLI_DONE;
}

static int run_unplace(const CliCall *call)
{
    return change_level(call, unplace_level);
}

const CliCommand cli_levels_unplace_command = {
    .name = "unplace",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Take a level off its page",
    .details = "It stays in the store, unlisted, and keeps your scores.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels unplace 3",
    .run = run_unplace,
};

static int remove_level(const CliCall *call, const TsrStore *store, const TsrLevelEntry *entry)
{
    if (tsr_level_entry_state(entry) == TSR_LEVEL_MISSING)
        return unplace_level(call, store, entry);
    TsrError error;
    if (!tsr_store_remove(store, tsr_level_entry_uuid(entry), &error))
        return cli_report(&error);
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autofree char *name = cli_name_text(tsr_level_entry_name(entry));
    if (cli_given(call, "json"))
        cli_print_json(cli_level_json(entry));
    else
        cli_print("Moved '%s' to the trash. 'tessera levels restore %.8s' brings it back.\n", name,
                  tsr_uuid_format(tsr_level_entry_uuid(entry), uuid));
    cli_note_damaged_order(store);
    return CLI_DONE;
}

static int run_remove(const CliCall *call)
{
    return change_level(call, remove_level);
}

const CliCommand cli_levels_remove_command = {
    .name = "remove",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Move a level to the store's trash",
    .details = "Your scores stay, and 'tessera levels restore' undoes it.\n" CLI_LEVEL_HELP,
    .examples = "tessera levels remove 3",
    .run = run_remove,
};

static int run_restore(const CliCall *call)
{
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrLevelList) trash = tsr_store_list_trash(store, &error);
    if (!trash)
        return cli_report(&error);
    if (tsr_level_list_count(trash) == 0)
        return cli_fail("the trash is empty");
    const char *text = cli_argument(call, 0);
    const TsrLevelEntry *entry =
        text ? tsr_level_list_find(trash, text, &error) : tsr_level_list_entry(trash, 0);
    if (!entry && error.code == TSR_ERROR_NOT_FOUND)
        return cli_fail("%s in the trash; 'tessera levels list --trash' shows it", error.message);
    if (!entry || !tsr_store_restore(store, tsr_level_entry_uuid(entry), &error))
        return cli_report(&error);
    return print_result(call, store, tsr_level_entry_uuid(entry), "Restored.");
}

const CliCommand cli_levels_restore_command = {
    .name = "restore",
    .arguments = "[LEVEL]",
    .most_arguments = 1,
    .summary = "Bring a level back from the trash",
    .details = "It returns to its old place if that page has room. LEVEL is a name, a UUID or a "
               "unique start of one; without it, the level removed last comes back.",
    .examples = "tessera levels restore\n"
                "tessera levels restore 'Tight Corner'",
    .run = run_restore,
};
