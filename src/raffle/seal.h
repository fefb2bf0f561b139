/* The hashes of a raffle. docs/raffle.md defines them exactly, since receipts depend on them. */
#ifndef TSR_RAFFLE_SEAL_H
#define TSR_RAFFLE_SEAL_H

#include <tessera/raffle.h>

/* 256 bits in lower-case hexadecimal: a seal, a secret or a seed. */
typedef struct {
    char text[TSR_RAFFLE_SEAL_DIGITS + 1];
} TsrDigits;

/* What the host commits to. */
typedef struct {
    char *title; /* or NULL */
    size_t count;
    bool once;
    TsrWheel *entries;
} TsrRaffleTerms;

TsrDigits tsr_secret_make(TsrRandom *random);
TsrDigits tsr_seal_compute(const TsrRaffleTerms *terms, const TsrDigits *secret);
TsrDigits tsr_seed_compute(const TsrDigits *seal, const TsrDigits *secret, const char *public_text);

/* Reads a seal as people copy it. */
bool tsr_seal_parse(const char *text, TsrDigits *seal, TsrError *error);

#endif
