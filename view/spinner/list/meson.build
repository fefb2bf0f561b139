view_sources += files('editing.c', 'entries.c', 'file.c', 'reading.c')
