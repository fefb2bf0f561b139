lib_sources += files(
  'abort.c',
  'color.c',
  'error.c',
  'file.c',
  'json.c',
  'library.c',
  'lock.c',
  'pages.c',
  'pool.c',
  'process.c',
  'text.c',
  'zip-file.c',
)
