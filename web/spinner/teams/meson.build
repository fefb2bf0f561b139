folder_sources += files('teams.c')
