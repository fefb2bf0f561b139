view_tests += files(
  'test-raffle.c',
  'test-spinner-links.c',
  'test-spinner-records.c',
  'test-spinner-session.c',
  'test-spinner-turns.c',
)

foreach folder : ['art', 'list', 'teams', 'sealed']
  subdir(folder)
endforeach
