folder_sources = files('solver.c')
