/* Weights as exact decimals. */
#ifndef TSR_SPINNER_WEIGHT_H
#define TSR_SPINNER_WEIGHT_H

#include <tessera/base.h>

/* In units of 10^-20. A full wheel of the heaviest entries comes to 10^37, which fits. */
typedef __uint128_t TsrWeight;

bool tsr_weight_parse(const char *text, TsrWeight *weight, TsrError *error);

/* The shortest plain decimal. The caller frees it. */
char *tsr_weight_format(TsrWeight weight);

#endif
