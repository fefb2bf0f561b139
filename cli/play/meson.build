cli_sources += files(
  'card.c',
  'interactive.c',
  'keyboard.c',
  'picture.c',
  'play.c',
  'result.c',
  'screen.c',
  'wrap.c',
)
