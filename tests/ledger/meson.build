unit_tests += files('test-ledger.c')
