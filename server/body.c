#include "server/body.h"

#include <math.h>

#include "internal/series-groups.h"
#include "internal/shorten.h"
#include "view/codes/series/expiry.h"

enum {
    QUOTED_BYTES = 40,
};

static const struct {
    const char *keys[4];
    const char *example;
} forms[] = {
    [SERVER_ROUTE_ISSUE] = {{"count", "batch", "expires"},
                            "{\"count\": 100, \"batch\": \"flyers\", \"expires\": \"2099-12-31\"}"},
    [SERVER_ROUTE_CHECK] = {{"code"}, "{\"code\": \"...\"}"},
    [SERVER_ROUTE_REDEEM] = {{"code", "ref"}, "{\"code\": \"...\", \"ref\": \"order 17\"}"},
};

static bool refuse_syntax(ServerRequest *request, const json_error_t *fault)
{
    ServerAnswer *answer = &request->answer;
    switch (json_error_code(fault)) {
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return server_refuse(answer, SERVER_BAD_REQUEST, "the body holds a NUL character");
    case json_error_invalid_utf8:
        return server_refuse(answer, SERVER_BAD_REQUEST, "the body is not UTF-8, at byte %d",
                             fault->position + 1);
    default:
        return server_refuse(answer, SERVER_BAD_REQUEST, "the body is not JSON such as %s: %s",
                             forms[request->route].example, fault->text);
    }
}

static bool parse(ServerBody *body, ServerRequest *request)
{
    const GString *text = request->body;
    if (text && memchr(text->str, '\0', text->len))
        return server_refuse(&request->answer, SERVER_BAD_REQUEST, "the body holds a NUL byte");
    /* As reals, so that a count too large for an integer is still told that it is too large. */
    size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL;
    json_error_t fault = {0};
    body->json = text ? json_loadb(text->str, text->len, flags, &fault) : json_object();
    if (!body->json)
        return refuse_syntax(request, &fault);
    return json_is_object(body->json) || server_refuse(&request->answer, SERVER_BAD_REQUEST,
                                                       "the body must be a JSON object, such as %s",
                                                       forms[request->route].example);
}

static bool check_keys(const ServerBody *body, ServerRequest *request)
{
    const char *key;
    json_t *value;
    json_object_foreach (body->json, key, value) {
        if (g_strv_contains(forms[request->route].keys, key))
            continue;
        g_autofree char *quoted = tsr_shortened(key, QUOTED_BYTES);
        return server_refuse(&request->answer, SERVER_BAD_REQUEST,
                             "unknown key \"%s\"; %s takes %s", quoted,
                             server_route_name(request->route), forms[request->route].example);
    }
    return true;
}

/* Null counts as left out. */
static bool read_text(const ServerBody *body, const char *key, const char **text,
                      ServerAnswer *answer)
{
    const json_t *value = json_object_get(body->json, key);
    *text = json_string_value(value);
    return *text || !value || json_is_null(value) ||
           server_refuse(answer, SERVER_BAD_REQUEST, "\"%s\" must be a string", key);
}

static bool read_question(ServerBody *body, ServerAnswer *answer)
{
    if (!read_text(body, "code", &body->code, answer) ||
        !read_text(body, "ref", &body->ref, answer))
        return false;
    if (!body->code)
        return server_refuse(answer, SERVER_BAD_REQUEST, "the body has no \"code\"");
    TsrError error;
    return !body->ref || tsr_check_ref(body->ref, &error) ||
           server_refuse(answer, SERVER_BAD_REQUEST, "%s", error.message);
}

static bool read_count(ServerBody *body, ServerAnswer *answer)
{
    const json_t *value = json_object_get(body->json, "count");
    double count = value ? json_real_value(value) : 1;
    if (count > SERVER_MOST_CODES)
        return server_refuse(answer, SERVER_TOO_LARGE,
                             "a request can issue at most 10,000 codes; "
                             "'tessera series issue' has no such limit");
    if (count < 1 || count != floor(count))
        return server_refuse(answer, SERVER_BAD_REQUEST,
                             "\"count\" must be a whole number from 1 to 10,000, without quotes");
    body->count = (size_t)count;
    return true;
}

static bool read_order(ServerBody *body, ServerAnswer *answer)
{
    const char *expires;
    if (!read_count(body, answer) || !read_text(body, "batch", &body->batch, answer) ||
        !read_text(body, "expires", &expires, answer))
        return false;
    TsrError error;
    if ((expires && !view_read_expiry(expires, &body->expires, &error)) ||
        !tsr_check_batch(body->batch, body->expires, &error))
        return server_refuse(answer, SERVER_BAD_REQUEST, "%s", error.message);
    /* The ledger has the last word, but its refusal can't be told from a failure. */
    if (expires && body->expires <= g_get_real_time() / G_USEC_PER_SEC)
        return server_refuse(answer, SERVER_BAD_REQUEST, "the expiry '%s' has passed", expires);
    return true;
}

bool server_body_read(ServerBody *body, ServerRequest *request)
{
    *body = (ServerBody){0};
    if (!parse(body, request) || !check_keys(body, request))
        return false;
    return request->route == SERVER_ROUTE_ISSUE ? read_order(body, &request->answer)
                                                : read_question(body, &request->answer);
}

void server_body_clear(ServerBody *body)
{
    json_decref(body->json);
    *body = (ServerBody){0};
}
