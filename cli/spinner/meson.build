cli_sources += files('entries.c', 'show.c', 'spin.c', 'wheels.c')
