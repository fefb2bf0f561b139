/* What the API says back: a status and JSON. */
#ifndef SERVER_ANSWER_H
#define SERVER_ANSWER_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef enum {
    SERVER_BAD_REQUEST,
    SERVER_UNAUTHORIZED,
    SERVER_FORBIDDEN,
    SERVER_NOT_FOUND,
    SERVER_WRONG_METHOD,
    SERVER_EXHAUSTED,
    SERVER_BATCH_EXISTS,
    SERVER_TOO_LARGE,
    SERVER_TOO_MANY_GUESSES,
    SERVER_BUSY,
    SERVER_UNAVAILABLE,
} ServerRefusal;

typedef struct {
    unsigned status; /* 0 until there is an answer */
    GString *text;
    const char *refusal;  /* its kind, as "too-large", or NULL */
    unsigned retry_after; /* seconds, or 0 */
} ServerAnswer;

/* Takes over the reference to `value`. */
void server_answer(ServerAnswer *answer, unsigned status, json_t *value);

/* These return false. */
bool server_refuse(ServerAnswer *answer, ServerRefusal refusal, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool server_refuse_token(ServerAnswer *answer);
bool server_refuse_for_ledger(ServerAnswer *answer);

void server_answer_clear(ServerAnswer *answer);

/* The bytes of all the answers that have not been cleared, on any thread. */
size_t server_answers_held(void);

#endif
