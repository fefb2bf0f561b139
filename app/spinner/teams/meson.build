app_sources += files('teams-screen.c')
