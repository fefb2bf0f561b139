canvas_sources = files('canvas.c', 'typesetter.c')
app_sources += canvas_sources
app_sources += files(
  'accessibility.c',
  'color.c',
  'host.c',
  'settings.c',
  'texture.c',
)
