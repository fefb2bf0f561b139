view_sources += files('art.c', 'layout.c', 'session.c', 'wording.c')
