unit_tests += files('test-error.c', 'test-file.c', 'test-pool-threads.c', 'test-text.c')
kernel_tests += files('test-processor.c')
