view_tests += files(
  'test-brush.c',
  'test-draft.c',
  'test-editor-session.c',
  'test-opening-to-edit.c',
  'test-proofs.c',
  'test-saving.c',
  'test-solvability.c',
  'test-tool-properties.c',
  'test-tools.c',
  'test-viewport.c',
)
