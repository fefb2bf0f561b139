/* A raffle in memory, and how its winners follow from the public text. */
#ifndef TSR_RAFFLE_RAFFLE_H
#define TSR_RAFFLE_RAFFLE_H

#include <tessera/raffle.h>

#include "internal/autoptr.h"
#include "raffle/seal.h"

struct TsrRaffle {
    TsrRaffleTerms terms;
    TsrDigits seal;
    TsrDigits secret; /* empty if it was read from a sealed file */
    /* These three are set by the draw. */
    char *public_text;
    TsrDigits seed;
    size_t *winners;
};

/* Seals with a secret from `random`, and keeps nothing. */
TsrRaffle *tsr_raffle_make(const TsrWheel *wheel, const char *title, size_t count, bool once,
                           TsrRandom *random, TsrError *error);

bool tsr_raffle_check_count(const TsrRaffleTerms *terms, TsrError *error);

/* A checked and tidied copy of a public text. */
char *tsr_public_text_new(const char *text, TsrError *error);

/* Works out the winners of a raffle that has its secret and is not drawn. The text is tidy. */
bool tsr_raffle_decide(TsrRaffle *raffle, const char *public_text, TsrError *error);

#endif
