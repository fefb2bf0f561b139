#include "server/answer.h"

#include <stdatomic.h>

enum {
    USUAL_SIZE = 500, /* holds a verdict */
};

static const struct {
    const char *kind;
    unsigned status;
    unsigned retry_after;
} refusals[] = {
    [SERVER_BAD_REQUEST] = {"bad-request", 400},
    [SERVER_UNAUTHORIZED] = {"unauthorized", 401},
    [SERVER_FORBIDDEN] = {"forbidden", 403},
    [SERVER_NOT_FOUND] = {"not-found", 404},
    [SERVER_WRONG_METHOD] = {"method-not-allowed", 405},
    [SERVER_EXHAUSTED] = {"exhausted", 409},
    [SERVER_BATCH_EXISTS] = {"batch-exists", 409},
    [SERVER_TOO_LARGE] = {"too-large", 413},
    [SERVER_TOO_MANY_GUESSES] = {"too-many-guesses", 429},
    [SERVER_BUSY] = {"busy", 503, 1},
    [SERVER_UNAVAILABLE] = {"unavailable", 503, 1},
};

static atomic_size_t held;

void server_answer(ServerAnswer *answer, unsigned status, json_t *value)
{
    GString *text = g_string_sized_new(USUAL_SIZE);
    size_t size = json_dumpb(value, text->str, USUAL_SIZE, JSON_COMPACT);
    g_string_set_size(text, size);
    if (size > USUAL_SIZE)
        json_dumpb(value, text->str, size, JSON_COMPACT);
    *answer = (ServerAnswer){status, text};
    json_decref(value);
    g_string_append_c(answer->text, '\n');
    held += answer->text->len;
}

bool server_refuse(ServerAnswer *answer, ServerRefusal refusal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *bytes = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = g_utf8_make_valid(bytes, -1);
    server_answer(answer, refusals[refusal].status,
                  json_pack("{ssss}", "error", refusals[refusal].kind, "message", message));
    answer->refusal = refusals[refusal].kind;
    answer->retry_after = refusals[refusal].retry_after;
    return false;
}

bool server_refuse_token(ServerAnswer *answer)
{
    return server_refuse(answer, SERVER_UNAUTHORIZED,
                         "this needs a valid token, in the header 'Authorization: Bearer TOKEN'");
}

bool server_refuse_for_ledger(ServerAnswer *answer)
{
    return server_refuse(answer, SERVER_UNAVAILABLE,
                         "the ledger is not answering, and a change may or may not have been made; "
                         "try again, with the same ref for a redemption");
}

void server_answer_clear(ServerAnswer *answer)
{
    if (answer->text) {
        held -= answer->text->len;
        g_string_free(answer->text, true);
    }
    *answer = (ServerAnswer){0};
}

size_t server_answers_held(void)
{
    return held;
}
