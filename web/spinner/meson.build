folder_sources = files('results.c', 'saved.c', 'session.c', 'stage.c')

foreach part : ['list', 'teams', 'sealed']
  subdir(part)
endforeach
