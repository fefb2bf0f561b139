#include "server/answer.h"

#include <stdatomic.h>

enum {
    USUAL_SIZE = 500, /* holds a verdict */
};

static const struct {
    unsigned status;
    const char *kind;
    unsigned retry_after;
} refusals[] = {
    [SERVER_BAD_REQUEST] = {400, "bad-request"},
    [SERVER_UNAUTHORIZED] = {401, "unauthorized"},
    [SERVER_FORBIDDEN] = {403, "forbidden"},
    [SERVER_NOT_FOUND] = {404, "not-found"},
    [SERVER_WRONG_METHOD] = {405, "method-not-allowed"},
    [SERVER_EXHAUSTED] = {409, "exhausted"},
    [SERVER_BATCH_EXISTS] = {409, "batch-exists"},
    [SERVER_TOO_LARGE] = {413, "too-large"},
    [SERVER_TOO_MANY_GUESSES] = {429, "too-many-guesses"},
    [SERVER_BUSY] = {503, "busy", 1},
    [SERVER_UNAVAILABLE] = {503, "unavailable", 1},
};

static atomic_size_t held;

static int append(const char *bytes, size_t size, void *text)
{
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

void server_answer(ServerAnswer *answer, unsigned status, json_t *value)
{
    *answer = (ServerAnswer){status, g_string_sized_new(USUAL_SIZE)};
    json_dump_callback(value, append, answer->text, JSON_COMPACT);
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
