lib_sources += files('../base/machine.c', 'fields.c', 'named.c', 'source.c', 'spelling.c')
