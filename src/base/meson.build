lib_sources += files(
  'error.c',
  'file.c',
  'json.c',
  'library.c',
  'lock.c',
  'pages.c',
  'process.c',
  'text.c',
  'title.c',
)
