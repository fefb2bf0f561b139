view_tests += files('test-game-session.c', 'test-opening-to-play.c', 'test-playfield.c')
