view_sources += files(
  'art/banner.c',
  'art/lettering.c',
  'art/wheel.c',
  'list/entries.c',
  'list/file.c',
  'list/reading.c',
  'list/saved-wheels.c',
  'options.c',
  'raffle.c',
  'session.c',
  'stage.c',
  'wording.c',
)
