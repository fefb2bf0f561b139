view_tests += files(
  'test-brush.c',
  'test-editor-session.c',
  'test-saving.c',
  'test-solvability.c',
  'test-viewport.c',
)
