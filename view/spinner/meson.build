view_sources += files()
