unit_tests += files('test-batches.c', 'test-ledger-damage.c', 'test-ledger.c')
