unit_tests += files('test-error.c', 'test-file.c', 'test-random.c', 'test-text.c')
