#include "server/http/exchange.h"

#include <string.h>

#include "openapi.h"
#include "server/http/site.h"

#define BEARER "Bearer "

enum {
    LARGEST_BODY = 64 << 10,
    SMALL_BODY = 4 << 10, /* always has room, so that large ones can't crowd out a door */
    MOST_BODY_BYTES = 4 << 20,
};

static const char *methods_of(ServerRoute route)
{
    return server_route_is_of_series(route) ? "POST" : "GET, HEAD";
}

static bool takes_method(ServerRoute route, const char *method)
{
    if (server_route_is_of_series(route))
        return g_str_equal(method, "POST");
    return g_str_equal(method, "GET") || g_str_equal(method, "HEAD");
}

static enum MHD_Result respond(const ServerFront *front, ServerClient *client, unsigned status,
                               struct MHD_Response *response)
{
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (front->last_answers)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
    enum MHD_Result result = MHD_queue_response(client->connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* The text must last until the exchange ends. */
static struct MHD_Response *json_response(const char *text, size_t size)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)text, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json");
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    return response;
}

static void explain_refusal(const ServerRequest *request, struct MHD_Response *response)
{
    const ServerAnswer *answer = &request->answer;
    if (answer->status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE,
                                "Bearer realm=\"tessera\"");
    if (answer->status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, methods_of(request->route));
    if (answer->retry_after) {
        g_autofree char *seconds = g_strdup_printf("%u", answer->retry_after);
        MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, seconds);
    }
}

static void log_refusal(const ServerClient *client)
{
    const ServerRequest *request = client->request;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%u %s for %s", request->answer.status, request->answer.refusal,
                    server_route_name(request->route));
    if (request->token_name)
        g_string_append_printf(line, ", with token '%s'", request->token_name);
    server_client_log(client, line->str);
}

static enum MHD_Result send_answer(const ServerFront *front, ServerClient *client)
{
    const ServerRequest *request = client->request;
    const ServerAnswer *answer = &request->answer;
    struct MHD_Response *response = json_response(answer->text->str, answer->text->len);
    if (answer->refusal)
        explain_refusal(request, response);
    /* A browser asks for icons that aren't there, and a monitor asks without end. */
    if (answer->refusal && request->route != SERVER_ROUTE_SITE &&
        request->route != SERVER_ROUTE_HEALTH)
        log_refusal(client);
    server_client_enter(client, SERVER_CLIENT_READING);
    return respond(front, client, answer->status, response);
}

static void refuse_size(ServerAnswer *answer)
{
    server_refuse(answer, SERVER_TOO_LARGE, "a request's body can be at most 64 KiB");
}

/* What is refused here is answered before its body is read. */
static enum MHD_Result begin(const ServerFront *front, ServerClient *client, const char *path)
{
    client->request = server_request_new(path);
    client->request->client = client;
    ServerAnswer *answer = &client->request->answer;
    const char *length = server_client_header(client, MHD_HTTP_HEADER_CONTENT_LENGTH);
    const char *coding = server_client_header(client, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    if (length && g_ascii_strtoull(length, NULL, 10) > LARGEST_BODY)
        refuse_size(answer);
    else if (coding && (length || g_ascii_strcasecmp(coding, "chunked") != 0))
        server_refuse(answer, SERVER_BAD_REQUEST,
                      "a body has either a Content-Length or 'Transfer-Encoding: chunked'");
    return answer->status ? send_answer(front, client) : MHD_YES;
}

/* The library can't answer in the middle of a body, so the rest of a refused one is skipped. */
static void receive(ServerFront *front, ServerClient *client, const char *piece, size_t size)
{
    ServerRequest *request = client->request;
    if (request->answer.status)
        return;
    size_t total = client->body_size + size;
    if (total > LARGEST_BODY) {
        refuse_size(&request->answer);
    } else if (total > SMALL_BODY && front->body_bytes > MOST_BODY_BYTES) {
        server_refuse(&request->answer, SERVER_BUSY, "too many large requests are arriving");
    } else {
        request->body = request->body ? request->body : g_string_sized_new(size);
        g_string_append_len(request->body, piece, (gssize)size);
        client->body_size = total;
        front->body_bytes += size;
    }
}

static enum MHD_Result send_file(const ServerFront *front, ServerClient *client, const char *path)
{
    unsigned status = 0;
    const char *tag = server_client_header(client, MHD_HTTP_HEADER_IF_NONE_MATCH);
    struct MHD_Response *response =
        front->site ? server_site_respond(front->site, path, tag, &status) : NULL;
    if (response) {
        server_client_enter(client, SERVER_CLIENT_DOWNLOADING);
        return respond(front, client, status, response);
    }
    server_refuse(&client->request->answer, SERVER_NOT_FOUND, "%s",
                  front->site ? "there is no such page" : SERVER_NO_SITE);
    return send_answer(front, client);
}

static char *bearer_token(const ServerClient *client)
{
    const char *header = server_client_header(client, MHD_HTTP_HEADER_AUTHORIZATION);
    if (!header || g_ascii_strncasecmp(header, BEARER, strlen(BEARER)) != 0)
        return NULL;
    return g_strstrip(g_strdup(header + strlen(BEARER)));
}

/* False if it is refused instead. */
static bool pass_to_ledger(ServerFront *front, ServerClient *client)
{
    ServerRequest *request = client->request;
    request->secret = bearer_token(client);
    if (!request->secret)
        return server_refuse_token(&request->answer);
    if (server_worker_is_stuck(front->worker))
        return server_refuse_for_ledger(&request->answer);
    g_ptr_array_add(front->for_ledger, request);
    server_client_enter(client, SERVER_CLIENT_WAITING);
    MHD_suspend_connection(client->connection);
    return true;
}

static void report_health(const ServerFront *front, ServerAnswer *answer)
{
    if (server_worker_is_healthy(front->worker))
        server_answer(answer, MHD_HTTP_OK, json_pack("{ss}", "status", "ok"));
    else
        server_refuse(answer, SERVER_UNAVAILABLE, "the ledger is not answering");
}

static enum MHD_Result dispatch(ServerFront *front, ServerClient *client, const char *method,
                                const char *path)
{
    ServerRoute route = client->request->route;
    ServerAnswer *answer = &client->request->answer;
    if (route == SERVER_ROUTE_UNKNOWN) {
        server_refuse(answer, SERVER_NOT_FOUND, "there is no such route; /openapi.json lists them");
    } else if (!takes_method(route, method)) {
        server_refuse(answer, SERVER_WRONG_METHOD, "this takes only %s", methods_of(route));
    } else if (route == SERVER_ROUTE_SITE) {
        return send_file(front, client, path);
    } else if (route == SERVER_ROUTE_OPENAPI) {
        server_client_enter(client, SERVER_CLIENT_READING);
        return respond(front, client, MHD_HTTP_OK,
                       json_response(SERVER_OPENAPI, strlen(SERVER_OPENAPI)));
    } else if (route == SERVER_ROUTE_HEALTH) {
        report_health(front, answer);
    } else if (pass_to_ledger(front, client)) {
        return MHD_YES;
    }
    return send_answer(front, client);
}

enum MHD_Result server_exchange_step(ServerFront *front, ServerClient *client, const char *method,
                                     const char *path, const char *piece, size_t *size)
{
    if (client->stage == SERVER_CLIENT_DROPPED)
        return MHD_NO;
    if (!client->request)
        return begin(front, client, path);
    if (*size > 0) {
        receive(front, client, piece, *size);
        *size = 0;
        return MHD_YES;
    }
    client->has_unread = false;
    return client->request->answer.status ? send_answer(front, client)
                                          : dispatch(front, client, method, path);
}

void server_exchange_end(ServerFront *front, ServerClient *client)
{
    g_clear_pointer(&client->request, server_request_free);
    front->body_bytes -= client->body_size;
    client->body_size = 0;
}
