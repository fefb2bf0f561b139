folder_sources = files('game.c', 'level.c', 'playfield.c')
