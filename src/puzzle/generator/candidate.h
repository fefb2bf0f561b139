/* A level in the making: a symmetric shape, and pieces on it.
 *
 * A seed must give the same level for ever, so neither these functions' results nor the order in
 * which they draw on chance may change. */
#ifndef TSR_GENERATOR_CANDIDATE_H
#define TSR_GENERATOR_CANDIDATE_H

#include <tessera/solver.h>

typedef struct {
    int width, height;
    unsigned symmetry;
    bool walls[TSR_GENERATOR_MAX_SIDE][TSR_GENERATOR_MAX_SIDE]; /* by y, then x */
    int block_count, plate_count;
    TsrBlock blocks[TSR_GENERATOR_MAX_BLOCKS];
    TsrPlate plates[TSR_GENERATOR_MAX_BLOCKS];
} TsrCandidate;

/* Every mechanic but the standard one needs at least two blocks. */
TsrCandidate tsr_candidate_new(int width, int height, TsrMechanic mechanic, int blocks,
                               TsrRandom *random);

/* Moves one piece, or turns one cell and its images between wall and tile. Now and then there is
 * no such change to be found, and the candidate stays as it is. */
void tsr_candidate_vary(TsrCandidate *candidate, TsrRandom *random);

/* The caller frees the result. */
TsrBoard *tsr_candidate_board(const TsrCandidate *candidate);

#endif
