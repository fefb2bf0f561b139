view_tests += files(
  'test-arranger.c',
  'test-level-import.c',
  'test-level-select.c',
  'test-other-game.c',
)
