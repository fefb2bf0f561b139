lib_sources += files('teams.c')
