/* Commands describe themselves in tables. Parsing, checking and --help all follow from those, and
 * the man pages and shell completion follow from --help. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <glib.h>
#include <tessera/base.h>

/* Exit statuses. */
enum {
    CLI_DONE = 0,
    CLI_NO = 1,
    CLI_FAILED = 2,
    CLI_INTERRUPTED = 130,
};

typedef enum {
    CLI_FLAG,
    CLI_TEXT,   /* UTF-8 */
    CLI_PATH,   /* any bytes */
    CLI_PATHS,  /* a path that may be given many times */
    CLI_CHOICE, /* one of the words of `value`, which reads "a|b|c" */
    CLI_COUNT,  /* a whole number from `least` to `most`; a `most` of 0 is no bound */
    CLI_COUNTS, /* a count that may be given many times */
    CLI_NUMBER, /* a number that is not negative: 0.25 or 1/15 */
    CLI_SIZE,   /* bytes: 256M or 2GiB */
} CliType;

typedef struct {
    const char *name; /* without the dashes; NULL ends a table */
    CliType type;
    const char *value; /* what --help calls the value: "N", "FILE" */
    const char *help;
    uint64_t least;
    uint64_t most;
} CliOption;

typedef struct CliCall CliCall;

enum {
    CLI_OPTION_GROUPS = 4,
    CLI_MANY = G_MAXINT,
};

typedef struct CliCommand {
    const char *name;
    const char *arguments; /* for the usage line: "NAME [CODE...]" */
    int least_arguments;
    int most_arguments; /* or CLI_MANY */
    bool takes_paths;   /* arguments need not be UTF-8 */
    /* Picks out arguments that start with a dash, and so need no -- before them. May be NULL. */
    bool (*is_argument)(const char *word);
    const char *summary;
    const char *details;  /* paragraphs, one to a line; a line that starts with a space is kept */
    const char *examples; /* command lines, one to a line */
    /* --json and --help come on top. A command also has the options of the commands above it,
     * except those of `tessera` itself. */
    const CliOption *options[CLI_OPTION_GROUPS];
    const struct CliCommand *const *commands; /* ends in NULL */
    int (*run)(const CliCall *call);          /* returns the exit status */
} CliCommand;

#endif
