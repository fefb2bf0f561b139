cli_sources += files('ledger.c', 'report.c', 'series.c')
