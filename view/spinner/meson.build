view_sources += files(
  'keeper.c',
  'link.c',
  'new-list.c',
  'options.c',
  'raffle.c',
  'roll.c',
  'saved/aside.c',
  'saved/saved-wheels.c',
  'session.c',
  'spinning.c',
  'stage.c',
  'state.c',
  'turn-lists.c',
  'turns.c',
  'wording.c',
)

foreach part : ['art', 'list', 'teams', 'sealed']
  subdir(part)
endforeach
