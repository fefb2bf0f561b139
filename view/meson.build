view_sources = files(
  'art/canvas.c',
  'art/color.c',
  'art/svg-text.c',
  'art/svg.c',
  'host.c',
  'job.c',
  'link.c',
  'listener.c',
  'wording/direction.c',
  'wording/encodings.c',
  'wording/names.c',
  'wording/numbers.c',
  'wording/sentence.c',
)

foreach folder : ['sound', 'spinner', 'dice', 'codes', 'board', 'levels', 'play', 'editor', 'backup']
  subdir(folder)
endforeach

# Headers are included by their whole path: "view/dice/dice-table-art.h".
view_uses = [
  declare_dependency(include_directories: '..'),
  tessera_static_dep,
  glib,
  jansson,
  libm,
  dependency('zlib'),
]
view_dep = declare_dependency(
  link_with: static_library('view', view_sources, dependencies: view_uses),
  dependencies: view_uses,
)
