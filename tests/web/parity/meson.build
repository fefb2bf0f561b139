# One program, built both natively and for the browser from the objects that the site ships.
parity_sources = files('chance.c', 'codes.c', 'levels.c', 'lists.c', 'parity.c')
if for_browser
  executable(
    'parity',
    parity_sources,
    name_suffix: 'mjs',
    dependencies: [view_dep, jansson, web_platform_dep],
    link_args: '-Wl,--export=parity_answer',
    link_depends: web_platform_library,
    build_by_default: false,
  )
else
  parity = executable('parity', parity_sources, 'main.c', dependencies: [view_dep, jansson])
endif
