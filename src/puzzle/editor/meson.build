lib_sources += files('editor.c', 'stroke.c')
