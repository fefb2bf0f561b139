/* One run of a command: its arguments and options, parsed and checked. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "frame/command.h"

/* --seed, for cli_text(call, "seed"). */
extern const CliOption cli_seed_options[];

/* Finds the command that the words name, parses the rest for it, and runs it. */
int cli_run(const CliCommand *root, int argc, char **argv);

int cli_argument_count(const CliCall *call);
/* NULL past the last. */
const char *cli_argument(const CliCall *call, int index);

/* Values were checked when they were parsed. Asking for an undeclared option is a bug. */
bool cli_given(const CliCall *call, const char *name);
/* Text, a path or a choice; NULL if not given. */
const char *cli_text(const CliCall *call, const char *name);
/* Ends in NULL, and may be empty. */
const char *const *cli_paths(const CliCall *call, const char *name);
/* A count, a size, or the index of a choice. */
uint64_t cli_count(const CliCall *call, const char *name, uint64_t otherwise);
/* In the order given. */
const size_t *cli_counts(const CliCall *call, const char *name, size_t *length);
double cli_number(const CliCall *call, const char *name, double otherwise);

/* False, after a message, if two of the named options were given. The list ends in NULL. */
bool cli_at_most_one(const CliCall *call, ...) G_GNUC_NULL_TERMINATED;

#endif
