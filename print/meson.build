# Both are empty in a build without cards.
print_dep = declare_dependency()
print_module = []
if not with_cards
  subdir_done()
endif

# Loading Cairo and Pango would nearly double the time that every command takes to start.
print_module = shared_module(
  'cards',
  files('press/card.c', 'press/emoji.c', 'press/qr.c', 'press/sheets.c', 'press/type.c'),
  name_prefix: '',
  dependencies: [view_dep, cards_deps],
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: get_option('libdir') / 'tessera',
)

libdir_from_bindir = run_command(
  python,
  '-c',
  'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
  get_option('prefix') / get_option('libdir'),
  get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

print_dep = declare_dependency(
  compile_args: '-DWITH_CARDS',
  link_with: static_library(
    'print',
    files('cards.c', 'module.c', 'pdf-file.c'),
    c_args: '-DLIBDIR_FROM_BINDIR="@0@"'.format(libdir_from_bindir),
    dependencies: [view_dep, dependency('dl')],
  ),
  dependencies: view_dep,
)
