cli_sources += files('backup.c', 'settings.c')
