view_tests += files('test-clatter.c', 'test-mixer.c', 'test-ticks.c')
