/* The records of saved wheels, which the command shares with the app. */
#ifndef CLI_SPINNER_RECORDS_H
#define CLI_SPINNER_RECORDS_H

#include <tessera/record.h>

#include "internal/autoptr.h"

/* As tsr_record_load() and tsr_record_change(), after taking in what release 1.0 kept among the
 * app's settings. `error` may not be NULL. */
TsrRecord *cli_load_record(const char *name, TsrError *error);
TsrRecord *cli_change_record(const char *name, TsrRecordFunc change, void *data, TsrError *error);

/* For each entry, whether it is absent at `time`. The caller frees the array. */
bool *cli_find_absent(const TsrWheel *wheel, const TsrRecord *record, const char *time);

/* Prints a dim line such as "Round 2: 4 of 6 left, 1 absent today". The record must have been
 * applied to the wheel. */
void cli_print_round(const TsrWheel *wheel, const TsrRecord *record, const char *time);

#endif
