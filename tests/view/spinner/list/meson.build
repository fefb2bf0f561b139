view_tests += files('test-spinner-lists.c', 'test-spinner-table.c')
