view_sources += files(
  'brush.c',
  'document.c',
  'draft.c',
  'grid-art.c',
  'opening.c',
  'palette.c',
  'saving.c',
  'session.c',
  'solvability.c',
  'viewport.c',
)
