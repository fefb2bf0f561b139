folder_sources = files('form.c', 'list.c', 'run.c', 'uuids.c')
