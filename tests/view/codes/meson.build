view_tests += files(
  'test-code-run.c',
  'test-code-wording.c',
  'test-series-batches.c',
  'test-series-session.c',
  'test-shape-form.c',
  'test-uuid-run.c',
)
