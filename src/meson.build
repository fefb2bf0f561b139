lib_sources = []
lib_args = []
lib_deps = [
  glib,
  jansson,
  libcrypto,
  libm,
  utf8proc,
  dependency('expat'),
  dependency('gmp'),
  dependency('libzip'),
]

foreach part : [
  'base',
  'random',
  'uuid',
  'table',
  'spinner',
  'teams',
  'raffle',
  'dice',
  'codes',
  'puzzle',
  'store',
  'backup',
]
  subdir(part)
endforeach

private_include = include_directories('.')

# A browser has no ledger: it may drop its storage, and a series would then repeat its codes.
if for_browser
  libtessera = static_library(
    'tessera',
    lib_sources,
    c_args: lib_args,
    dependencies: [lib_deps, dependency('libcsv')],
    include_directories: [public_include, private_include],
  )
  tessera_static_dep = declare_dependency(link_with: libtessera, include_directories: public_include)
  subdir_done()
endif

subdir('ledger')
lib_deps += [
  libpq,
  cc.find_library('csv', has_headers: 'csv.h'),
  dependency('sqlite3'),
  dependency('threads'),
]

libtessera = both_libraries(
  'tessera',
  lib_sources,
  c_args: lib_args,
  dependencies: lib_deps,
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

tessera_dep = declare_dependency(link_with: libtessera, include_directories: public_include)
meson.override_dependency('tessera', tessera_dep)

# The programs carry the library inside them, so they run from the build folder or any prefix.
tessera_static_dep = declare_dependency(
  link_with: libtessera.get_static_lib(),
  include_directories: public_include,
)

# Tests, fuzzers and benchmarks may also use the private headers.
tessera_private_dep = declare_dependency(
  dependencies: [tessera_static_dep, lib_deps],
  include_directories: private_include,
)

# Requires.private would make every user install the dependencies' headers, which ours never
# include, and would ask for a static libpq, which Debian does not have.
private_libs = '-lglib-2.0 -ljansson -lcrypto -lutf8proc -lcsv -lexpat -lzip -lgmp -lsqlite3 -lm -pthread'.split()
import('pkgconfig').generate(
  name: 'tessera',
  libraries: ['-L${libdir}', '-ltessera'],
  libraries_private: private_libs + (libpq.found() ? ['-lpq'] : []),
  description: 'A spinner, dice, unique codes and a level store for games',
)
