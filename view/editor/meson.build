view_sources += files(
  'brush.c',
  'document.c',
  'grid-art.c',
  'palette.c',
  'saving.c',
  'session.c',
  'solvability.c',
  'viewport.c',
)
