lib_sources += files('board.c', 'color.c', 'fingerprint.c', 'game.c', 'moves.c')

subdir('editor')
subdir('solver')
subdir('generator')
