unit_tests += files('test-teams.c')
