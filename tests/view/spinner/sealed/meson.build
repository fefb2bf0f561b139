view_tests += files('test-hosting.c')
