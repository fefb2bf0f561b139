app_sources += files(
  'dialogs.c',
  'encodings.c',
  'files.c',
  'listener.c',
  'long-list.c',
  'page.c',
)
