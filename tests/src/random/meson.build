unit_tests += files('test-random.c')
