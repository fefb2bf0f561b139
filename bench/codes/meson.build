bench_programs += executable(
  'aes-ceiling',
  'aes-ceiling.c',
  dependencies: [glib, libcrypto],
  build_by_default: false,
)
