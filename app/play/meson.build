app_sources += files(
  'confetti.c',
  'game-view.c',
  'hints.c',
  'motion.c',
  'play-view.c',
  'stage.c',
  'steering.c',
  'win-card.c',
)
app_sources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'play')
