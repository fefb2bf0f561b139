/* A block list as a table that judges a code in one step for each byte. It is for runs that are
 * long enough to pay for building it. */
#ifndef TSR_CODES_SHAPE_BLOCK_AUTOMATON_H
#define TSR_CODES_SHAPE_BLOCK_AUTOMATON_H

#include "codes/shape/block-list.h"

typedef enum {
    TSR_CODE_BLOCKED,
    TSR_CODE_SUSPECT, /* only tsr_block_list_finds() can tell */
    TSR_CODE_CLEAN,
} TsrBlockVerdict;

typedef struct TsrBlockAutomaton TsrBlockAutomaton;

/* Words that do not fit in `most_cells` are cut short, and make suspects. NULL if too little would
 * fit to be of use, or if the list folds anything but ASCII. Free the result with g_free(). */
TsrBlockAutomaton *tsr_block_automaton_new(const TsrBlockList *list, size_t most_cells);

TsrBlockVerdict tsr_block_automaton_judge(const TsrBlockAutomaton *automaton, const char *code,
                                          size_t length);

/* The same for `count` lines of one length, with their line ends, but quicker. */
void tsr_block_automaton_judge_lines(const TsrBlockAutomaton *automaton, const char *lines,
                                     size_t length, size_t count, uint8_t *verdicts);

#endif
