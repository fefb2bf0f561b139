cli_sources += files('inspect.c', 'uuid.c')
