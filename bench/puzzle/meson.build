bench_programs += executable(
  'time-search',
  'time-search.c',
  textbook_source,
  include_directories: textbook_include,
  dependencies: tessera_private_dep,
  build_by_default: false,
)
