app_sources += files(
  'keys.c',
  'screen.c',
  'sprite.c',
  'surface.c',
)
app_sources += gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'board')
