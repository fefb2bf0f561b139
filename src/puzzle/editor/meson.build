lib_sources += files('areas.c', 'editor.c', 'parts.c', 'stroke.c')
