view_sources += files('arrival.c', 'editing.c', 'entries.c', 'file.c', 'reading.c', 'table.c')
