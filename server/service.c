#include "server/service.h"

#include "server/http/daemon.h"
#include "server/http/listener.h"
#include "server/http/site.h"
#include "server/ledger/worker.h"
#include "server/log.h"

struct ServerService {
    ServerListener listener;
    char *site; /* NULL if there is none */
    ServerWorker *worker;
    ServerDaemon *daemon;
    char *address;
};

ServerService *server_service_new(const ServerOptions *options, TsrError *error)
{
    server_log_to(options->log);
    g_autoptr(ServerService) service = g_new0(ServerService, 1);
    if (!server_listener_open(&service->listener, options->listen, error) ||
        !server_site_find(options->site, &service->site, error))
        return NULL;
    service->daemon = server_daemon_new(options, &service->listener, service->site, error);
    service->worker = service->daemon ? server_worker_new(options, error) : NULL;
    if (!service->worker)
        return NULL;
    server_daemon_set_worker(service->daemon, service->worker);
    service->address =
        g_strconcat(options->certificate ? "https://" : "http://", service->listener.name, NULL);
    if (!service->site)
        server_log("%s", SERVER_NO_SITE);
    if (!options->certificate && !service->listener.is_loopback)
        server_log("warning: other machines can reach %s, and tokens and codes travel in the "
                   "clear; --cert and --key turn TLS on",
                   service->address);
    return g_steal_pointer(&service);
}

void server_service_free(ServerService *service)
{
    if (!service)
        return;
    g_clear_pointer(&service->daemon, server_daemon_free);
    g_clear_pointer(&service->worker, server_worker_free);
    server_listener_close(&service->listener);
    g_free(service->site);
    g_free(service->address);
    g_free(service);
}

const char *server_service_address(const ServerService *service)
{
    return service->address;
}

void server_service_run(ServerService *service, bool (*should_stop)(void))
{
    while (!should_stop())
        server_daemon_turn(service->daemon);
    server_daemon_stop_accepting(service->daemon);
    server_listener_close(&service->listener);
    server_log("stopping, once the requests in hand are answered");
    while (server_daemon_has_clients(service->daemon))
        server_daemon_turn(service->daemon);
}
