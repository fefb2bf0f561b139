#include "frame/call.h"

#include <string.h>

#include "frame/help.h"
#include "frame/output.h"
#include "frame/value.h"

struct CliCall {
    const CliCommand *command;
    GString *path;      /* "tessera levels list" */
    GPtrArray *options; /* of const CliOption */
    CliValue *values;   /* one for each option */
    char **arguments;
    int argument_count;
};

const CliOption cli_seed_options[] = {
    {"seed", CLI_TEXT, "TEXT", "Give the same result whenever this text is given"},
    {NULL},
};

static const CliOption universal_options[] = {
    {"json", CLI_FLAG, NULL, "Print JSON"},
    {"help", CLI_FLAG, NULL, "Show this help"},
    {NULL},
};

static void clear_call(CliCall *call)
{
    for (guint i = 0; call->values && i < call->options->len; i++) {
        g_strfreev(call->values[i].words);
        g_free(call->values[i].counts);
    }
    g_free(call->values);
    g_ptr_array_unref(call->options);
    g_string_free(call->path, TRUE);
    g_strfreev(call->arguments);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliCall, clear_call)

static void prepend_options(CliCall *call, const CliOption *table)
{
    for (int i = 0; table && table[i].name; i++)
        g_ptr_array_insert(call->options, i, (gpointer)&table[i]);
}

static void adopt_options(CliCall *call)
{
    for (int i = CLI_OPTION_GROUPS; i-- > 0;)
        prepend_options(call, call->command->options[i]);
}

static bool takes_next_word(const CliCall *call, const char *word)
{
    for (guint i = 0; g_str_has_prefix(word, "--") && i < call->options->len; i++) {
        const CliOption *option = call->options->pdata[i];
        if (g_str_equal(word + 2, option->name))
            return option->type != CLI_FLAG;
    }
    return false;
}

/* Follows the words that name commands, and takes them out of `words`. */
static bool find_command(CliCall *call, GPtrArray *words)
{
    const CliCommand *root = call->command;
    for (guint i = 1; call->command->commands && i < words->len;) {
        const char *word = words->pdata[i];
        if (word[0] == '-') {
            i += takes_next_word(call, word) ? 2 : 1;
            continue;
        }
        if (g_str_equal(word, "help")) {
            words->pdata[i] = (gpointer) "--help";
            continue;
        }
        const CliCommand *const *next = call->command->commands;
        while (*next && !g_str_equal((*next)->name, word))
            next++;
        if (!*next) {
            cli_fail("there is no command '%s'; '%s --help' lists them", word, call->path->str);
            return false;
        }
        call->command = *next;
        adopt_options(call);
        g_string_append_printf(call->path, " %s", word);
        g_ptr_array_remove_index(words, i);
    }
    if (call->command == root)
        adopt_options(call);
    return true;
}

/* GLib takes every word that starts with a dash for an option, unless it comes after "--". */
static void put_arguments_last(const CliCall *call, GPtrArray *words)
{
    GPtrArray *arguments = g_ptr_array_new();
    g_ptr_array_add(arguments, (gpointer) "--");
    bool past_options = false;
    for (guint i = 1; i < words->len;) {
        const char *word = words->pdata[i];
        if (!past_options && g_str_equal(word, "--")) {
            past_options = true;
            g_ptr_array_remove_index(words, i);
        } else if (past_options || word[0] != '-' || !word[1] || call->command->is_argument(word)) {
            g_ptr_array_add(arguments, g_ptr_array_remove_index(words, i));
        } else if (!takes_next_word(call, word)) {
            i++;
        } else if (i + 1 < words->len) {
            i += 2;
        } else {
            /* The option lacks its value, and must not take "--" for one. */
            g_ptr_array_set_size(arguments, 0);
            break;
        }
    }
    g_ptr_array_extend_and_steal(words, arguments);
}

/* Values are taken as file names, which GLib leaves unconverted, so that UTF-8 text survives a
 * locale that doesn't know it. */
static bool parse_options(CliCall *call, GPtrArray *words)
{
    guint count = call->options->len;
    call->values = g_new0(CliValue, count);
    g_autofree GOptionEntry *entries = g_new0(GOptionEntry, count + 2);
    for (guint i = 0; i < count; i++) {
        CliValue *value = &call->values[i];
        value->option = call->options->pdata[i];
        bool flag = value->option->type == CLI_FLAG;
        entries[i] = (GOptionEntry){
            .long_name = value->option->name,
            .short_name = g_str_equal(value->option->name, "help") ? 'h' : 0,
            .arg = flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
            .arg_data = flag ? (gpointer)&value->set : (gpointer)&value->words,
        };
    }
    entries[count] = (GOptionEntry){
        .long_name = G_OPTION_REMAINING,
        .arg = G_OPTION_ARG_FILENAME_ARRAY,
        .arg_data = &call->arguments,
    };

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    if (call->command->is_argument)
        put_arguments_last(call, words);
    int argc = (int)words->len;
    g_ptr_array_add(words, NULL);
    char **argv = (char **)words->pdata;
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        error->message[0] = g_ascii_tolower(error->message[0]);
        cli_fail("%s; see '%s --help'", error->message, call->path->str);
        return false;
    }
    call->argument_count = call->arguments ? (int)g_strv_length(call->arguments) : 0;
    return true;
}

static bool check_call(CliCall *call)
{
    const CliCommand *command = call->command;
    for (guint i = 0; i < call->options->len; i++)
        if (!cli_value_check(&call->values[i]))
            return false;
    if (call->argument_count < command->least_arguments) {
        cli_fail("something is missing: %s %s", call->path->str, command->arguments);
        return false;
    }
    if (call->argument_count > command->most_arguments) {
        cli_fail("unexpected '%s'; put quotes round text with spaces, or see '%s --help'",
                 call->arguments[command->most_arguments], call->path->str);
        return false;
    }
    for (int i = 0; !command->takes_paths && i < call->argument_count; i++) {
        if (!g_utf8_validate(call->arguments[i], -1, NULL)) {
            cli_fail("'%s' is not UTF-8 text", call->arguments[i]);
            return false;
        }
    }
    return true;
}

int cli_run(const CliCommand *root, int argc, char **argv)
{
    g_auto(CliCall) call = {root, g_string_new(root->name), g_ptr_array_new()};
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (int i = 0; i < argc; i++)
        g_ptr_array_add(words, argv[i]);
    prepend_options(&call, universal_options);
    if (!find_command(&call, words) || !parse_options(&call, words))
        return CLI_FAILED;
    if (argc == 1 || cli_given(&call, "help")) {
        cli_print_help(call.command, call.path->str, call.options);
        return CLI_DONE;
    }
    if (!call.command->run)
        return cli_fail("name a command; '%s --help' lists them", call.path->str);
    return check_call(&call) ? call.command->run(&call) : CLI_FAILED;
}

int cli_argument_count(const CliCall *call)
{
    return call->argument_count;
}

const char *cli_argument(const CliCall *call, int index)
{
    return index < call->argument_count ? call->arguments[index] : NULL;
}

static const CliValue *find_value(const CliCall *call, const char *name)
{
    for (guint i = 0; i < call->options->len; i++)
        if (g_str_equal(call->values[i].option->name, name))
            return &call->values[i];
    g_error("%s has no option --%s", call->path->str, name);
}

bool cli_given(const CliCall *call, const char *name)
{
    const CliValue *value = find_value(call, name);
    return value->set || value->words;
}

const char *const *cli_paths(const CliCall *call, const char *name)
{
    static const char *const none[] = {NULL};
    const CliValue *value = find_value(call, name);
    return value->words ? (const char *const *)value->words : none;
}

const char *cli_text(const CliCall *call, const char *name)
{
    return cli_paths(call, name)[0];
}

uint64_t cli_count(const CliCall *call, const char *name, uint64_t otherwise)
{
    const CliValue *value = find_value(call, name);
    return value->words ? value->count : otherwise;
}

const size_t *cli_counts(const CliCall *call, const char *name, size_t *length)
{
    const CliValue *value = find_value(call, name);
    *length = value->words ? g_strv_length(value->words) : 0;
    return value->counts;
}

double cli_number(const CliCall *call, const char *name, double otherwise)
{
    const CliValue *value = find_value(call, name);
    return value->words ? value->number : otherwise;
}

bool cli_at_most_one(const CliCall *call, ...)
{
    const char *given[2] = {NULL, NULL};
    size_t count = 0;
    va_list names;
    va_start(names, call);
    for (const char *name; count < 2 && (name = va_arg(names, const char *));)
        if (cli_given(call, name))
            given[count++] = name;
    va_end(names);
    if (count == 2)
        cli_fail("--%s and --%s don't go together", given[0], given[1]);
    return count < 2;
}
