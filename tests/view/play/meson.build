view_tests += files(
  'test-attempt.c',
  'test-game-session.c',
  'test-lesson.c',
  'test-milestone.c',
  'test-opening-to-play.c',
  'test-playfield.c',
  'test-remote-hints.c',
  'test-shared-level.c',
)
