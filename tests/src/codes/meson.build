unit_tests += files('test-code-keys.c', 'test-code-shapes.c', 'test-code-threads.c')
