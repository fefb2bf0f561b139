unit_tests += files('test-store.c')

shared_module('faults', 'faults.c', override_options: ['b_sanitize=none'])
