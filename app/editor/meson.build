app_sources += files(
  'actions.c',
  'drawing-board.c',
  'editor-view.c',
  'modes.c',
  'palette.c',
  'questions.c',
  'selection-bar.c',
)
app_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'editor')
