folder_sources = files()
