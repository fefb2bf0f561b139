view_sources += files(
  'wording.c',
)
