view_sources += files(
  'arranger.c',
  'chosen.c',
  'grid/grid.c',
  'grid/my-levels.c',
  'grid/pages.c',
  'grid/thumbnail-art.c',
  'import/import.c',
  'import/report.c',
  'notices.c',
  'select.c',
  'trash.c',
  'wording.c',
)
