lib_sources += files(
  'archive.c',
  'layout.c',
  'levels.c',
  'load.c',
  'merge.c',
  'order.c',
  'set-aside.c',
  'starters.c',
  'wheels.c',
  'write.c',
)
