cli_sources += files(
  'change.c',
  'check.c',
  'draw.c',
  'entry.c',
  'export.c',
  'generate.c',
  'import.c',
  'levels.c',
  'list.c',
  'open.c',
  'report.c',
  'show.c',
)
