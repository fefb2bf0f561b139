view_sources += files(
  'confetti.c',
  'game.c',
  'hints.c',
  'opening.c',
  'playfield-art.c',
  'playfield.c',
  'sliding.c',
  'steering.c',
  'stored-level.c',
  'win.c',
)
