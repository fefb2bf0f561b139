/* The draws of one run of `tessera spin`, as its options ask for them. */
#ifndef CLI_SPINNER_DRAWS_H
#define CLI_SPINNER_DRAWS_H

#include "frame/call.h"
#include "view/spinner/raffle.h"

/* The caller frees the result. */
TsrSpin *cli_plan_spin(const CliCall *call, ViewRaffle *raffle, size_t winner, TsrError *error);

/* Takes out what the options say goes out after a win, and notes it in `record` unless that is
 * NULL. */
void cli_take_out_winner(const CliCall *call, ViewRaffle *raffle, size_t winner, TsrRecord *record);

/* Draws up to --count winners from those still in the saved wheel, and records them in one write.
 * They are added to `winners`, an array of size_t, and left in, for their spins to be shown.
 * Returns the record, which the caller frees. */
TsrRecord *cli_draw_remembered(const CliCall *call, ViewRaffle *raffle, const char *time,
                               GArray *winners, TsrError *error);

#endif
