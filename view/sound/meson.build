view_sources += files('sound.c')
