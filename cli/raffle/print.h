/* A raffle on standard output. */
#ifndef CLI_RAFFLE_PRINT_H
#define CLI_RAFFLE_PRINT_H

#include <jansson.h>
#include <tessera/raffle.h>

/* Its seal, its rules and, once it is drawn, its public text and winners. */
json_t *cli_raffle_json(const TsrRaffle *raffle);

/* "2 winners from 30 entries". The caller frees it. */
char *cli_raffle_rules(const TsrRaffle *raffle);

/* The same as the JSON, for people. */
void cli_print_raffle(const TsrRaffle *raffle);

/* One label to a line. */
void cli_print_winners(const TsrRaffle *raffle);

#endif
