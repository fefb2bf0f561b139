project(
  'tessera',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3')
for_browser = host_machine.system() == 'emscripten'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DTSR_VERSION_STRING="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    '-Wold-style-definition',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# WebAssembly traps on a call through a function pointer of the wrong type.
if for_browser
  add_project_arguments('-Werror=cast-function-type', language: 'c')
endif

# The oldest release of each toolkit that Tessera supports. Their version macros hold the code to
# it: what came later is flagged, and what was deprecated later builds without a warning.
oldest = {'GLIB': '2.74', 'GDK': '4.8', 'ADW': '1.2'}
foreach prefix, version : oldest
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(
      '-D@0@_VERSION_@1@=@0@_VERSION_@2@'.format(prefix, bound, version.underscorify()),
      language: 'c',
    )
  endforeach
endforeach

glib = dependency('glib-2.0', version: '>= ' + oldest['GLIB'], include_type: 'system')
jansson = dependency('jansson', version: '>= 2.14')
libcrypto = dependency('libcrypto', version: '>= 3.0')
utf8proc = dependency('libutf8proc')

if for_browser
  libm = declare_dependency()
  foreach folder : ['include', 'src', 'view', 'web']
    subdir(folder)
  endforeach
  subdir('tests/web/parity')
  subdir_done()
endif

libm = cc.find_library('m', required: false)
libpq = dependency(
  'libpq',
  version: '>= 14',
  required: get_option('postgresql'),
  include_type: 'system',
)

app_option = get_option('app').disable_auto_if(meson.is_subproject())
gtk = dependency('gtk4', version: '>= ' + oldest['GDK'], required: app_option, include_type: 'system')
adwaita = dependency(
  'libadwaita-1',
  version: '>= ' + oldest['ADW'],
  required: app_option,
  include_type: 'system',
)
pulse = dependency('libpulse-simple', required: app_option, include_type: 'system')
with_app = gtk.found() and adwaita.found() and pulse.found()

microhttpd = dependency(
  'libmicrohttpd',
  version: '>= 0.9.75',
  required: get_option('service').disable_auto_if(meson.is_subproject()),
  include_type: 'system',
)
with_service = microhttpd.found()

cards_option = get_option('cards').disable_auto_if(meson.is_subproject())
cards_deps = []
with_cards = true
foreach name : ['cairo-pdf', 'pangocairo', 'libqrencode']
  cards_deps += dependency(name, required: cards_option, include_type: 'system')
  with_cards = with_cards and cards_deps[-1].found()
endforeach

subdir('include')
subdir('src')
subdir('view')
subdir('print')
subdir('server')

# The programs are declared here so that they land at the top of the build folder.
subdir('cli')
cli = executable(
  'tessera',
  cli_sources,
  include_directories: 'cli',
  dependencies: [view_dep, print_dep, server_dep, utf8proc],
  link_depends: print_module,
  install: true,
)

if with_app
  subdir('app')
  executable(
    'tessera-app',
    app_sources,
    include_directories: 'app',
    dependencies: [view_dep, print_dep, gtk, adwaita, pulse],
    link_depends: print_module,
    install: true,
  )
endif

if not meson.is_subproject()
  subdir('data')
endif

if get_option('tests')
  subdir('examples')
  subdir('tests')
  subdir('bench')
endif
if get_option('tests') or get_option('fuzzers')
  subdir('fuzz')
endif
