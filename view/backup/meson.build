view_sources += files('history.c', 'session.c', 'settings.c', 'wording.c')
