#include "server/request.h"

#include <string.h>

#define SERIES_PATH "/v1/series/"

static const struct {
    const char *name;
    const char *path;
} routes[] = {
    [SERVER_ROUTE_ISSUE] = {"issue"},
    [SERVER_ROUTE_CHECK] = {"check"},
    [SERVER_ROUTE_REDEEM] = {"redeem"},
    [SERVER_ROUTE_TOKEN] = {"token", "/v1/token"},
    [SERVER_ROUTE_HEALTH] = {"health", "/health"},
    [SERVER_ROUTE_OPENAPI] = {"openapi.json", "/openapi.json"},
    [SERVER_ROUTE_SITE] = {"the site"},
    [SERVER_ROUTE_UNKNOWN] = {"an unknown route"},
};

const char *server_route_name(ServerRoute route)
{
    return routes[route].name;
}

bool server_route_is_of_series(ServerRoute route)
{
    return route <= SERVER_ROUTE_REDEEM;
}

/* `rest` is NAME/ACTION. It is split before it is decoded, since a name may hold a slash. */
static ServerRoute route_of_series(const char *rest, char **series)
{
    const char *slash = strchr(rest, '/');
    for (ServerRoute route = 0; slash && server_route_is_of_series(route); route++) {
        if (g_str_equal(slash + 1, routes[route].name)) {
            char *name = g_uri_unescape_segment(rest, slash, NULL);
            *series = name ? name : g_strdup("");
            return route;
        }
    }
    return SERVER_ROUTE_UNKNOWN;
}

static ServerRoute route_of(const char *path, char **series)
{
    if (g_str_has_prefix(path, SERIES_PATH))
        return route_of_series(path + strlen(SERIES_PATH), series);
    for (ServerRoute route = 0; route < G_N_ELEMENTS(routes); route++) {
        if (routes[route].path && g_str_equal(path, routes[route].path))
            return route;
    }
    return g_str_has_prefix(path, "/v1/") ? SERVER_ROUTE_UNKNOWN : SERVER_ROUTE_SITE;
}

ServerRequest *server_request_new(const char *path)
{
    ServerRequest *request = g_new0(ServerRequest, 1);
    request->route = route_of(path, &request->series);
    return request;
}

void server_request_free(ServerRequest *request)
{
    if (!request)
        return;
    g_free(request->series);
    g_free(request->secret);
    if (request->body)
        g_string_free(request->body, true);
    server_answer_clear(&request->answer);
    g_free(request->token_name);
    g_free(request);
}
