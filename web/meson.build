subdir('platform')
subdir('bridge')

bindings = files('../tools/web/bindings.py')
forwarders = custom_target(
  input: web_import_headers,
  output: 'imports.js',
  depend_files: bindings,
  command: [python, bindings, 'library', '@OUTPUT@'],
)

web_bridge_dep = declare_dependency(
  link_whole: static_library(
    'bridge',
    web_bridge_sources,
    dependencies: [view_dep, jansson],
  ),
  link_args: '--js-library=' + forwarders.full_path(),
  dependencies: [view_dep, jansson, web_platform_dep],
)

# A module for each part, so that a visit fetches only the code that it uses. Each folder sets
# `folder_sources`, and may add to `module_link_args`. tools/web/bindings.py reads the same list.
foreach line : fs.read('modules.txt').strip().split('\n')
  words = line.split()
  sources = []
  # Room for the budget in bridge/start.c. Past it a module fails, where a phone would end the tab.
  module_link_args = ['-sMAXIMUM_MEMORY=448MB']
  foreach folder : words[1].split(',')
    subdir(folder)
    sources += folder_sources
  endforeach
  executable(
    words[0],
    sources,
    name_suffix: 'mjs',
    dependencies: web_bridge_dep,
    link_args: module_link_args,
    link_depends: [forwarders, web_platform_library],
  )
endforeach
