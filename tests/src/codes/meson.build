unit_tests += files('test-code-shapes.c', 'test-code-threads.c')
kernel_tests += files('test-code-keys.c')
