lib_sources += files(
  'entries.c',
  'list.c',
  'range.c',
  'record/file.c',
  'record/record.c',
  'record/time.c',
  'saved.c',
  'slot.c',
  'spin.c',
  'weight.c',
  'wheel.c',
  'writer.c',
)
