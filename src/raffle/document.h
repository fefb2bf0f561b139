/* A raffle as JSON: the sealed file and the receipt. */
#ifndef TSR_RAFFLE_DOCUMENT_H
#define TSR_RAFFLE_DOCUMENT_H

#include "base/json.h"
#include "raffle/raffle.h"

json_t *tsr_raffle_to_document(const TsrRaffle *raffle);

/* Checks as tsr_raffle_parse() does. */
TsrRaffle *tsr_raffle_from_document(json_t *document, TsrError *error);

/* Gives a sealed raffle the "secret" of a document, if the seal follows from it. */
bool tsr_raffle_take_secret(TsrRaffle *raffle, const json_t *document, TsrError *error);

/* Whether the receipt will be small enough to read, whoever wins. */
bool tsr_raffle_check_size(const TsrRaffle *raffle, TsrError *error);

#endif
