app_sources += files(
  'brush.c',
  'canvas.c',
  'document.c',
  'editor-saving.c',
  'editor-view.c',
  'palette.c',
  'verdict.c',
)
app_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'editor')
