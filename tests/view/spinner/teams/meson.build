view_tests += files('test-teams-art.c', 'test-teams-session.c')
