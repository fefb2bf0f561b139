view_sources += files(
  'link.c',
  'new-list.c',
  'options.c',
  'raffle.c',
  'saved/aside.c',
  'saved/saved-wheels.c',
  'session.c',
  'stage.c',
  'state.c',
  'wording.c',
)

foreach part : ['art', 'list', 'teams', 'sealed']
  subdir(part)
endforeach
