#ifndef CLI_VALUE_H
#define CLI_VALUE_H

#include "frame/command.h"

typedef struct {
    const CliOption *option;
    gboolean set; /* for a flag */
    char **words; /* each value given, or NULL */
    uint64_t count;
    size_t *counts; /* one for each word */
    double number;
} CliValue;

/* Checks the words against the option's type and fills in the count or number. False, after a
 * message, if they don't fit. */
bool cli_value_check(CliValue *value);

#endif
