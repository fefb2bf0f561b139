# `server_dep` is empty in a build without the service.
server_dep = declare_dependency()
if not with_service
  subdir_done()
endif

openapi = fs.read('openapi.json').replace('\\', '\\\\').replace('"', '\\"').replace('\n', '\\n')
configure_file(output: 'openapi.h', configuration: {'SERVER_OPENAPI': '"' + openapi + '"'})

server_uses = [view_dep, jansson, microhttpd]
server_dep = declare_dependency(
  compile_args: '-DWITH_SERVICE',
  dependencies: server_uses,
  link_with: static_library(
    'server',
    'answer.c',
    'body.c',
    'http/certificate.c',
    'http/client.c',
    'http/daemon.c',
    'http/exchange.c',
    'http/linger.c',
    'http/listener.c',
    'http/places.c',
    'http/site.c',
    'ledger/books.c',
    'ledger/group.c',
    'ledger/guesses.c',
    'ledger/issue.c',
    'ledger/judge.c',
    'ledger/task.c',
    'ledger/worker.c',
    'log.c',
    'request.c',
    'service.c',
    c_args: '-DSERVER_SITE_FROM_PROGRAM="@0@"'.format('..' / get_option('datadir') / 'tessera/site'),
    dependencies: server_uses,
  ),
)
