/* Answers questions about the library in text, which must be the same wherever it was built. */
#ifndef TESTS_WEB_PARITY_H
#define TESTS_WEB_PARITY_H

#include <glib.h>
#include <jansson.h>
#include <tessera/random.h>

#include "internal/autoptr.h"

/* A question is a JSON object with a "kind". The caller frees the answer. */
char *parity_answer(const char *question);

typedef struct {
    json_t *question;
    TsrRandom *random; /* seeded with the question's "seed" */
    GString *answer;
    TsrError *error; /* of a call that failed, which ends the answer */
} Case;

/* NULL and 0 where the question has no such key. */
const char *case_text(const Case *asked, const char *key);
int64_t case_number(const Case *asked, const char *key);
/* From base64. */
guchar *case_bytes(const Case *asked, const char *key, size_t *size);

/* Adds a line to the answer. */
void case_say(const Case *asked, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool answer_spins(const Case *asked);
bool answer_throws(const Case *asked);
bool answer_odds(const Case *asked);
bool answer_codes(const Case *asked);
bool answer_named_uuid(const Case *asked);
bool answer_uuid_findings(const Case *asked);
bool answer_new_uuid(const Case *asked);
bool answer_generate(const Case *asked);
bool answer_solve(const Case *asked);
bool answer_list(const Case *asked);
bool answer_encodings(const Case *asked);
bool answer_decode(const Case *asked);

#endif
