unit_tests += files('test-ledger-damage.c', 'test-ledger.c')
