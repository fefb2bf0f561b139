app_sources += files(
  'cover.c',
  'options.c',
  'panel/panel.c',
  'panel/results.c',
  'panel/saved-wheels.c',
  'questions.c',
  'register.c',
  'spinner-page.c',
  'stage/banner.c',
  'stage/caption.c',
  'stage/confetti.c',
  'stage/dial.c',
  'stage/stage.c',
  'way-out.c',
  'wheel-screen.c',
)
app_sources += gnome.compile_resources('spinner-resources', 'spinner.gresource.xml', c_name: 'spinner')

foreach part : ['list', 'teams', 'sealed']
  subdir(part)
endforeach
