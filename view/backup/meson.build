view_sources += files('session.c', 'settings.c', 'wording.c')
