cli_sources += files('teams.c')
