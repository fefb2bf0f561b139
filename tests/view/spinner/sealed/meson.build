view_tests += files('test-checking.c', 'test-hosting.c')
