app_sources += files(
  'arranger.c',
  'dragging.c',
  'importer.c',
  'level-card.c',
  'level-commands.c',
  'level-grid.c',
  'level-panel.c',
  'levels-page.c',
  'marks.c',
  'my-levels.c',
  'notices.c',
  'open-store.c',
  'page-grid.c',
  'report-view.c',
  'select-view.c',
  'thumbnail.c',
)
app_sources += gnome.compile_resources('levels-resources', 'levels.gresource.xml', c_name: 'levels')
