unit_tests += files('test-list-rows.c')
