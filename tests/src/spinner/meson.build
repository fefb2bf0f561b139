unit_tests += files('test-spin.c', 'test-wheel.c')
