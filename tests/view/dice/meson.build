view_tests += files('test-dice-art.c', 'test-dice-sessions.c', 'test-odds-wording.c')
