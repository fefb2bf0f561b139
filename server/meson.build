# `server_dep` is empty in a build without the service.
server_dep = declare_dependency()
if with_service
  server_dep = declare_dependency(dependencies: [view_dep, microhttpd])
endif
