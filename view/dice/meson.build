view_sources += files(
  'dice-choice.c',
  'dice-session.c',
  'dice-table-art.c',
  'die-art.c',
  'odds-chart.c',
  'odds-session.c',
  'odds-wording.c',
  'paint.c',
  'tetrahedron-art.c',
)
