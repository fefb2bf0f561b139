cli_sources += files('generate.c', 'solve.c')
