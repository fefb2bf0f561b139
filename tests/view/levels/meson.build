view_tests += files(
  'test-arranger.c',
  'test-level-import.c',
  'test-level-pages.c',
  'test-level-select.c',
  'test-other-game.c',
  'test-pack-opening.c',
  'test-packing.c',
)
