unit_tests += files(
  'test-block-automaton.c',
  'test-code-shapes.c',
  'test-code-threads.c',
  'test-code-writer.c',
)
kernel_tests += files('test-code-kernels.c', 'test-code-keys.c')
