# Each folder adds its C tests. pytest finds the Python ones itself.
unit_tests = []
unit_support = files('support/scratch.c')
subdir('src')

support = static_library(
  'test-support',
  unit_support,
  dependencies: tessera_private_dep,
)

foreach source : unit_tests
  name = fs.stem(source)
  test(
    name,
    executable(name, source, link_with: support, dependencies: tessera_private_dep),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_SLICE': 'always-malloc'},
    workdir: meson.project_source_root(),
    suite: name.contains('threads') ? ['threads'] : [],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

subdir('view')
subdir('server')
subdir('web/parity')
