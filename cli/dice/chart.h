/* Odds as a table with bars, for a terminal. */
#ifndef CLI_DICE_CHART_H
#define CLI_DICE_CHART_H

#include <tessera/dice.h>

typedef struct {
    TsrDice *dice;
    TsrOdds *odds;
    char *all_ways;
} CliOdds;

/* `count` is 1, or 2 for a comparison. */
void cli_draw_chart(const CliOdds *sets, int count);

#endif
