textbook_source = files('textbook.c')
textbook_include = include_directories('.')

unit_support += [textbook_source, files('design.c', 'sketch.c')]
unit_tests += files(
  'test-editor.c',
  'test-generator.c',
  'test-puzzle-board.c',
  'test-puzzle-game.c',
  'test-solver-threads.c',
  'test-solver.c',
  'test-starter-levels.c',
)
kernel_tests += files('test-solver-kernels.c', 'test-solver-shards.c', 'test-solver-textbook.c')
