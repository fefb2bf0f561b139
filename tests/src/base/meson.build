unit_tests += files('test-error.c', 'test-file.c', 'test-text.c')
