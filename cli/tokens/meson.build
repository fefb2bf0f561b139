cli_sources += files('print-tokens.c', 'tokens.c')
