lib_sources += files('random.c')
