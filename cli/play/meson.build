cli_sources += files('keyboard.c', 'picture.c', 'play.c', 'screen.c', 'session.c', 'win.c')
