/* Where a command's entries come from: its arguments, a list, a range or a saved wheel. */
#ifndef CLI_SPINNER_ENTRIES_H
#define CLI_SPINNER_ENTRIES_H

#include <jansson.h>
#include <tessera/spinner.h>

#include "frame/call.h"
#include "internal/autoptr.h"

extern const CliOption cli_entry_options[];

/* Labels are the arguments from `first_label` on. With no entries given the wheel is the classic
 * one. NULL, after a message, on failure. */
TsrWheel *cli_read_wheel(const CliCall *call, int first_label);

/* The same, with a note if what a file gives may be private. */
TsrWheel *cli_read_wheel_to_save(const CliCall *call, int first_label);

/* The same, but a saved wheel loses those who are absent today, and a note names them. */
TsrWheel *cli_read_present(const CliCall *call, int first_label);

/* Were any given? */
bool cli_has_entries(const CliCall *call, int first_label);

json_t *cli_entry_json(const TsrWheel *wheel, size_t entry);

#endif
