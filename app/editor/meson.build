app_sources += files('drawing-board.c', 'editor-view.c', 'palette.c', 'questions.c')
app_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'editor')
