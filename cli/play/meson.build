cli_sources += files('interactive.c', 'keyboard.c', 'picture.c', 'play.c', 'result.c', 'screen.c')
