cli_sources += files('codes.c', 'shape.c', 'stream.c')
