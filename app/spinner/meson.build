app_sources += files(
  'panel/entries.c',
  'panel/list-file.c',
  'panel/reading-choices.c',
  'panel/results.c',
  'panel/saved-wheels.c',
  'spinner-page.c',
  'stage/banner.c',
  'stage/dial.c',
  'stage/stage.c',
)
app_sources += gnome.compile_resources('spinner-resources', 'spinner.gresource.xml', c_name: 'spinner')
