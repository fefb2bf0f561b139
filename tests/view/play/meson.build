view_tests += files('test-game-session.c', 'test-playfield.c')
