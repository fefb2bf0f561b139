names = ['backup', 'dice', 'level', 'list', 'moves', 'pattern', 'progress', 'receipt', 'sequence', 'uuid']
foreach name : names
  if get_option('fuzzers')
    executable(
      'fuzz-' + name,
      name + '.c',
      dependencies: tessera_private_dep,
      link_args: '-fsanitize=fuzzer',
    )
  else
    test(
      'corpus-' + name,
      executable('fuzz-' + name, name + '.c', 'replay.c', dependencies: tessera_private_dep),
      args: meson.current_source_dir() / 'corpus' / name,
      timeout: 300,
    )
  endif
endforeach
