app_sources += files(
  'game-view.c',
  'play-view.c',
  'playfield.c',
  'win-card.c',
)
app_sources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'play')
