folder_sources = files('drawing.c', 'saving.c', 'session.c')
