app_sources += files(
  'code-model.c',
  'codes-page.c',
  'count-field.c',
  'destination.c',
  'file-row.c',
  'graph.c',
  'run-view.c',
  'series-panel.c',
  'shape-form.c',
)
app_sources += gnome.compile_resources('codes-resources', 'codes.gresource.xml', c_name: 'codes')
