canvas_sources = files('canvas.c', 'typesetter.c')
app_sources += canvas_sources
app_sources += files(
  'accessibility.c',
  'host.c',
  'settings.c',
  'speaker.c',
)
