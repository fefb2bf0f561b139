view_sources += files(
  'board-art.c',
  'camera.c',
  'look.c',
  'outline.c',
  'piece-art.c',
  'search.c',
  'solving.c',
  'wording.c',
)
