#include <errno.h>
#include <string.h>

#include "frame/output.h"
#include "frame/terminal.h"
#include "internal/merge.h"
#include "levels/git/personal.h"
#include "levels/git/run.h"
#include "levels/subcommands.h"

static const char *const ignored[] = {"/save-data/", "/drafts/", "/trash/", ".tessera-*.tmp", NULL};

/* Tessera writes line feeds, so with core.autocrlf every file that it saved would seem changed. */
static const char *const attributes[] = {
    "/sequence.json merge=tessera text=auto eol=lf",
    "/levels/*.level merge=tessera text=auto eol=lf",
    "/levels/*.blevel merge=tessera text=auto eol=lf",
    NULL,
};

typedef struct {
    const char *store;
    char *repository;
    bool created;
    bool wrote_files;
    bool configured;
    bool follows_renames;
    size_t untracked;
    size_t recovered;
} Setup;

static bool find_repository(Setup *setup, TsrError *error)
{
    const char *const *ask = CLI_WORDS("rev-parse", "--show-toplevel");
    setup->repository = cli_git(setup->store, ask, NULL, error);
    if (!setup->repository && strstr(error->message, "not a git repository (or any")) {
        setup->created = cli_git_succeeds(setup->store, CLI_WORDS("init"), NULL, error);
        setup->repository = setup->created ? cli_git(setup->store, ask, NULL, error) : NULL;
    }
    if (setup->repository)
        setup->repository[strlen(setup->repository) - 1] = '\0';
    return setup->repository != NULL;
}

static bool has_line(const char *text, const char *wanted)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_equal(g_strchomp(*line), wanted))
            return true;
    return false;
}

static void append_missing(GString *text, const char *heading, const char *const *lines)
{
    const char *end = strstr(text->str, "\r\n") ? "\r\n" : "\n";
    for (; *lines; lines++) {
        if (has_line(text->str, *lines))
            continue;
        if (text->len > 0 && text->str[text->len - 1] != '\n')
            g_string_append(text, end);
        if (!has_line(text->str, heading))
            g_string_append_printf(text, "%s%s%s", text->len ? end : "", heading, end);
        g_string_append_printf(text, "%s%s", *lines, end);
    }
}

/* False after a message. */
static bool add_lines(Setup *setup, const char *name, const char *heading, const char *const *lines)
{
    g_autofree char *path = g_build_filename(setup->store, name, NULL);
    g_autofree char *old = NULL;
    size_t size = 0;
    g_autoptr(GError) cause = NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_get_contents(path, &old, &size, &cause))
        return !cli_fail("%s", cause->message);
    if (old && strlen(old) < size)
        return !cli_fail("%s is not UTF-8, so Git can't read it; save it as UTF-8", path);
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return !cli_fail("%s is a symbolic link, which Git does not follow; make it a file", path);
    g_autoptr(GString) text = g_string_new(old);
    append_missing(text, heading, lines);
    if (text->len == size)
        return true;
    setup->wrote_files = true;
    return g_file_set_contents(path, text->str, (gssize)text->len, &cause) ||
           !cli_fail("%s", cause->message);
}

static char *get_setting(const Setup *setup, const char *key)
{
    char *value = cli_git(setup->store, CLI_WORDS("config", "--get", key), NULL, NULL);
    return value ? g_strchomp(value) : NULL;
}

static bool set_setting(Setup *setup, const char *key, const char *value, TsrError *error)
{
    g_autofree char *old = get_setting(setup, key);
    if (g_strcmp0(old, value) == 0)
        return true;
    setup->configured = true;
    return cli_git_succeeds(setup->store, CLI_WORDS("config", "--replace-all", key, value), NULL,
                            error);
}

/* The program is named by its whole path, since a Git that a desktop starts has another PATH. */
static bool install_driver(Setup *setup, const char *program, TsrError *error)
{
    g_autofree char *word = tsr_shell_word(program);
    g_autoptr(GString) start = g_string_new(word);
    g_string_replace(start, "%", "%%", 0);
    g_autofree char *driver = g_strconcat(start->str, " levels git-merge -- %O %A %B %P", NULL);
    g_autofree char *inner =
        g_strconcat(start->str, " levels git-merge --as-base -- %O %A %B %P", NULL);
    return set_setting(setup, "merge.tessera-base.driver", inner, error) &&
           set_setting(setup, "merge.tessera.driver", driver, error) &&
           set_setting(setup, "merge.tessera.recursive", "tessera-base", error);
}

static bool holds_other_work(const Setup *setup)
{
    g_auto(GStrv) others =
        cli_git_lines(setup->store,
                      CLI_WORDS("ls-files", "--cached", "--others", "--exclude-standard", "--",
                                ":/", ":!levels/", ":!sequence.json", ":(top,glob,exclude)**/.*",
                                ":(top,icase,exclude)readme*", ":(top,icase,exclude)licen[cs]e*"),
                      NULL, NULL);
    return !others || *others;
}

/* Git takes a level that was removed and one that was added for a rename. That can be turned off
 * only for a whole repository, so it is left on where source code may need it, and the driver keeps
 * such levels apart. The default strategy ignores merge.renames, at least in Git 2.39. */
static bool stop_renames(Setup *setup, TsrError *error)
{
    g_autofree char *renames = get_setting(setup, "merge.renames");
    g_autofree char *strategy = get_setting(setup, "pull.twohead");
    setup->follows_renames = renames ? !g_str_equal(renames, "false") : holds_other_work(setup);
    return setup->follows_renames ||
           (set_setting(setup, "merge.renames", "false", error) &&
            (strategy || set_setting(setup, "pull.twohead", "recursive", error)));
}

static int set_up(Setup *setup)
{
    TsrError error;
    g_autoptr(GError) cause = NULL;
    g_autofree char *program = g_file_read_link("/proc/self/exe", &cause);
    if (!program)
        return cli_fail("%s", cause->message);
    if (g_mkdir_with_parents(setup->store, 0777) != 0)
        return cli_fail("cannot create %s: %s", setup->store, g_strerror(errno));
    if (!find_repository(setup, &error))
        return cli_report(&error);
    if (cli_git_succeeds(setup->store, CLI_WORDS("check-ignore", "sequence.json"), NULL, NULL))
        return cli_fail("the repository at %s ignores this store; take it out of that .gitignore, "
                        "or run 'git init' in the store to give it a repository of its own",
                        setup->repository);
    if (!add_lines(setup, ".gitignore", "# Tessera: each person's own files", ignored) ||
        !add_lines(setup, ".gitattributes",
                   "# Tessera: run 'tessera levels git-setup --store .' here, once in each clone",
                   attributes))
        return CLI_FAILED;
    g_autofree char *earlier = get_setting(setup, "merge.tessera.driver");
    if ((!earlier && !cli_recover_personal(setup->store, &setup->recovered, &error)) ||
        !cli_untrack_personal(setup->store, &setup->untracked, &error) ||
        !install_driver(setup, program, &error) || !stop_renames(setup, &error))
        return cli_report(&error);
    return CLI_DONE;
}

static void tell_of_personal(const Setup *setup)
{
    if (setup->recovered > 0)
        cli_print("Brought back %zu file%s of your progress, drafts and trash that a pull had "
                  "deleted.\n",
                  setup->recovered, setup->recovered == 1 ? "" : "s");
    if (setup->untracked > 0)
        cli_print("Stopped tracking %zu file%s of progress, drafts and trash. Yours stay on disk.\n"
                  "Pulling this deletes a teammate's copies; git-setup in their clone brings them "
                  "back.\n",
                  setup->untracked, setup->untracked == 1 ? "" : "s");
}

static void tell(const Setup *setup)
{
    g_autofree char *repository = cli_visible(setup->repository);
    if (setup->created)
        cli_print("The store was in no Git repository, so it is now one: %s\n", repository);
    if (setup->wrote_files)
        cli_print("Wrote .gitignore and .gitattributes: progress, drafts and trash stay out of "
                  "Git.\n");
    tell_of_personal(setup);
    if (setup->configured)
        cli_print("Tessera merges the levels and their order in %s.\n", repository);
    if (setup->configured && !setup->follows_renames)
        cli_print("Merges there don't look for renamed files, since Git mistakes one level for "
                  "another.\n");
    if (setup->wrote_files || setup->untracked > 0)
        cli_print("Commit these changes. ");
    else if (!setup->configured)
        cli_print("This clone is set up already. ");
    cli_print("Every clone needs 'tessera levels git-setup' once.\n");
}

static int run_setup(const CliCall *call)
{
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    Setup setup = {tsr_store_folder(store)};
    int status = set_up(&setup);
    if (status == CLI_DONE && cli_given(call, "json"))
        cli_print_json(json_pack(
            "{so sb sb sI sI sb}", "repository", cli_json_text(setup.repository), "created",
            setup.created, "changed", setup.wrote_files || setup.configured || setup.untracked > 0,
            "untracked", (json_int_t)setup.untracked, "recovered", (json_int_t)setup.recovered,
            "follows-renames", setup.follows_renames));
    else if (status == CLI_DONE)
        tell(&setup);
    g_free(setup.repository);
    return status;
}

const CliCommand cli_levels_git_setup_command = {
    .name = "git-setup",
    .summary = "Prepare a store to be shared through Git",
    .details = "Keeps progress, drafts and trash out of the repository, and has Tessera merge the "
               "levels and their order. A store that is in no repository becomes one.\n"
               "Run it once in each clone, and again if this program moves.",
    .examples = "tessera levels git-setup --store game/puzzles",
    .run = run_setup,
};
