names = ['backup', 'dice', 'level', 'list', 'merge', 'moves', 'pack', 'pattern', 'progress',
         'receipt', 'sequence', 'uuid']
# The service's reader of bodies needs no HTTP library, so every build can fuzz it.
others = {'body': files('../server/answer.c', '../server/body.c', '../server/request.c')}
foreach name : names + others.keys()
  sources = [name + '.c', others.get(name, [])]
  uses = name in others ? view_dep : tessera_private_dep
  if get_option('fuzzers')
    executable(
      'fuzz-' + name,
      sources,
      dependencies: uses,
      link_args: '-fsanitize=fuzzer',
    )
  else
    test(
      'corpus-' + name,
      executable('fuzz-' + name, sources, 'replay.c', dependencies: uses),
      args: meson.current_source_dir() / 'corpus' / name,
      timeout: 300,
    )
  endif
endforeach
