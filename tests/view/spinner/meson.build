view_tests += files('test-raffle.c', 'test-spinner-links.c', 'test-spinner-session.c')

foreach folder : ['art', 'list', 'teams', 'sealed']
  subdir(folder)
endforeach
