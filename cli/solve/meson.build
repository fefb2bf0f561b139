cli_sources += files('solve.c')
