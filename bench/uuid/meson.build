libuuid = dependency('uuid', required: false)
if libuuid.found()
  bench_programs += executable(
    'uuid-strings',
    'strings.c',
    dependencies: [tessera_static_dep, libuuid],
    build_by_default: false,
  )
endif
