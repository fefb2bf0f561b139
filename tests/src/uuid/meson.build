unit_tests += files('test-uuid.c')
