app_sources += files(
  'batch-list.c',
  'batch-row.c',
  'code-model.c',
  'codes-page.c',
  'count-field.c',
  'destination.c',
  'file-row.c',
  'graph.c',
  'next-batch.c',
  'report-dialog.c',
  'run-view.c',
  'saving-bar.c',
  'series-panel.c',
  'shape-form.c',
)
if with_cards
  app_sources += files('cards-dialog.c')
endif
app_sources += gnome.compile_resources('codes-resources', 'codes.gresource.xml', c_name: 'codes')
