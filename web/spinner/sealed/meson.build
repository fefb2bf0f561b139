folder_sources += files('session.c')
