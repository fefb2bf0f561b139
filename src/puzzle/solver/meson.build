lib_sources += files(
  'bound.c',
  'crew.c',
  'entry.c',
  'expand.c',
  'goals.c',
  'queue.c',
  'room.c',
  'search.c',
  'solver.c',
  'steps.c',
  'table.c',
  'trace.c',
)
