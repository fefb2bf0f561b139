/* The merge driver, which Git runs at the top of the working tree. */
#include <string.h>

#include "frame/output.h"
#include "internal/merge.h"
#include "levels/git/run.h"
#include "levels/subcommands.h"

/* The incoming side's files are not on disk yet, and Git does not say which commit it is merging.
 * But a level's file has a name of its own, so the last commit to write it, anywhere, will do. */
static char *recall(const char *path)
{
    g_autofree char *top = g_get_current_dir();
    if (!g_str_has_prefix(path, top) || path[strlen(top)] != '/')
        return NULL;
    const char *inside = path + strlen(top) + 1;
    g_auto(GStrv) commits = cli_git_lines(
        ".",
        CLI_WORDS("--literal-pathspecs", "log", "-1", "--format=%H", "--no-show-signature",
                  "--full-history", "--no-renames", "--no-follow", "--diff-filter=AM", "--all",
                  "--reflog", "--ignore-missing", "FETCH_HEAD", "--", inside),
        NULL, NULL);
    if (!commits || !*commits)
        return NULL;
    g_autofree char *object = g_strconcat(*commits, ":", inside, NULL);
    return cli_git(".", CLI_WORDS("cat-file", "blob", object), NULL, NULL);
}

static json_t *remark_json(const TsrMergeRemark *remark)
{
    json_t *remedies = json_array();
    for (guint i = 0; i < remark->remedies->len; i++) {
        const TsrMergeRemedy *remedy = remark->remedies->pdata[i];
        json_array_append_new(remedies, json_pack("{ss so}", "aim", remedy->aim, "command",
                                                  cli_json_text(remedy->command)));
    }
    return json_pack("{sb so so}", "conflict", remark->is_conflict, "message",
                     cli_json_text(remark->message), "remedies", remedies);
}

static void print_json(const GPtrArray *remarks, bool is_clean)
{
    json_t *list = json_array();
    for (guint i = 0; i < remarks->len; i++)
        json_array_append_new(list, remark_json(remarks->pdata[i]));
    cli_print_json(json_pack("{sb so}", "clean", is_clean, "remarks", list));
}

static void print_remarks(const GPtrArray *remarks)
{
    for (guint i = 0; i < remarks->len; i++) {
        const TsrMergeRemark *remark = remarks->pdata[i];
        cli_note("%s%s", remark->is_conflict ? "CONFLICT: " : "", remark->message);
        for (guint j = 0; j < remark->remedies->len; j++) {
            const TsrMergeRemedy *remedy = remark->remedies->pdata[j];
            cli_note("  %s: %s", remedy->aim, remedy->command);
        }
    }
}

static int run_driver(const CliCall *call)
{
    TsrMergeRequest request = {cli_argument(call, 0),      cli_argument(call, 1),
                               cli_argument(call, 2),      cli_argument(call, 3),
                               cli_given(call, "as-base"), recall};
    TsrError error;
    g_autoptr(GPtrArray) remarks = tsr_merge_files(&request, &error);
    if (!remarks)
        return cli_report(&error);
    bool is_clean = true;
    for (guint i = 0; i < remarks->len; i++)
        is_clean &= !((const TsrMergeRemark *)remarks->pdata[i])->is_conflict;
    if (cli_given(call, "json"))
        print_json(remarks, is_clean);
    else
        print_remarks(remarks);
    return is_clean ? CLI_DONE : CLI_NO;
}

static const CliOption options[] = {
    {"as-base", CLI_FLAG, NULL, "Merge two common ancestors: what is disputed keeps BASE's value"},
    {NULL},
};

const CliCommand cli_levels_git_merge_command = {
    .name = "git-merge",
    .arguments = "BASE OURS THEIRS PATH",
    .least_arguments = 4,
    .most_arguments = 4,
    .takes_paths = true,
    .summary = "Merge three versions of a store's file, as Git asks",
    .details = "Git runs this after 'tessera levels git-setup'. PATH is the sequence.json or the "
               "level that the three files are versions of, and tells which store is meant. The "
               "result replaces OURS. The exit status is 1 if there is a conflict.",
    .examples = "tessera levels git-merge base.json ours.json theirs.json game/sequence.json",
    .options = {options},
    .run = run_driver,
};
