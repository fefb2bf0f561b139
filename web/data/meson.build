folder_sources = files('backup.c')
