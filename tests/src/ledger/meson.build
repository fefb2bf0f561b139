unit_tests += files('test-batches.c', 'test-ledger-damage.c', 'test-ledger.c')

executable('ask-series', 'ask-series.c', dependencies: tessera_private_dep)
