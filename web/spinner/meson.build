folder_sources = files('entries.c', 'reader.c', 'results.c', 'saved.c', 'session.c', 'stage.c')

foreach part : ['list', 'teams', 'sealed']
  subdir(part)
endforeach
