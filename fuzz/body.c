/* A request's body is either taken, within the limits, or refused in sound JSON. */
#include "server/body.h"

#include "fuzz.h"
#include "internal/series-groups.h"

static void check_refusal(const ServerAnswer *answer)
{
    g_assert_true(answer->status == 400 || answer->status == 413);
    json_auto_t *json = json_loadb(answer->text->str, answer->text->len, 0, NULL);
    g_assert_cmpuint(json_string_length(json_object_get(json, "message")), >, 0);
}

static void check_taken(const ServerBody *body, ServerRoute route)
{
    if (route == SERVER_ROUTE_ISSUE) {
        g_assert_true(body->count >= 1 && body->count <= SERVER_MOST_CODES);
        g_assert_true(tsr_check_batch(body->batch, body->expires, NULL));
    } else {
        g_assert_true(g_utf8_validate(body->code, -1, NULL));
        g_assert_true(!body->ref ||
                      (route == SERVER_ROUTE_REDEEM && tsr_check_ref(body->ref, NULL)));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (ServerRoute route = 0; server_route_is_of_series(route); route++) {
        ServerRequest *request = g_new0(ServerRequest, 1);
        request->route = route;
        request->body = size ? g_string_new_len((const char *)data, (gssize)size) : NULL;
        ServerBody body;
        if (server_body_read(&body, request))
            check_taken(&body, route);
        else
            check_refusal(&request->answer);
        server_body_clear(&body);
        server_request_free(request);
    }
    g_assert_cmpuint(server_answers_held(), ==, 0);
    return 0;
}
