cli_sources += files('show.c', 'source.c', 'spin.c', 'wheels.c')
