# Each folder adds its C tests. pytest finds the Python ones itself.
unit_tests = []
# These run once with each set of kernels: see support/kernels.h.
kernel_tests = []
unit_support = files('support/scratch.c')
subdir('src')

support = static_library(
  'test-support',
  unit_support,
  dependencies: tessera_private_dep,
)

foreach source : unit_tests + kernel_tests
  name = fs.stem(source)
  program = executable(name, source, link_with: support, dependencies: tessera_private_dep)
  runs = {name: {}}
  if source in kernel_tests
    runs = {}
    foreach kernels : ['plain', 'avx2', 'vaes']
      runs += {name + '-' + kernels: {'TESSERA_KERNELS': kernels}}
    endforeach
  endif
  foreach run, forced : runs
    test(
      run,
      program,
      env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_SLICE': 'always-malloc'} + forced,
      workdir: meson.project_source_root(),
      suite: name.contains('threads') ? ['threads'] : [],
      protocol: 'tap',
      timeout: 600,
    )
  endforeach
endforeach

subdir('view')
subdir('server')
subdir('web/parity')
