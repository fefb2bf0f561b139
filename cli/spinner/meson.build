cli_sources += files(
  'draws.c',
  'entries.c',
  'records.c',
  'show.c',
  'spin.c',
  'wheels/absent.c',
  'wheels/history.c',
  'wheels/reset.c',
  'wheels/show.c',
  'wheels/wheels.c',
)
