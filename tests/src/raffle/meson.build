unit_tests += files('test-sealed-draws.c')
