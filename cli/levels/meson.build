cli_sources += files(
  'change.c',
  'check.c',
  'export.c',
  'generate.c',
  'import.c',
  'levels.c',
  'list.c',
  'open.c',
  'print/board.c',
  'print/entry.c',
  'print/report.c',
  'show.c',
)
