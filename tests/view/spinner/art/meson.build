view_tests += files('test-spinner-art.c')
