view_tests += files('test-spinner-lists.c')
