folder_sources += files('entries.c', 'reader.c', 'table.c')
