unit_tests += files('test-record.c', 'test-spin.c', 'test-wheel.c')
