app_sources += files(
  'arrange/arrange-actions.c',
  'arrange/dragging.c',
  'grid/level-card.c',
  'grid/level-grid.c',
  'grid/marks.c',
  'grid/search-field.c',
  'grid/thumbnail.c',
  'import/importer.c',
  'import/report-view.c',
  'levels-page.c',
  'open-store.c',
  'select/level-commands.c',
  'select/level-panel.c',
  'select/notices.c',
  'select/select-view.c',
)
app_sources += gnome.compile_resources('levels-resources', 'levels.gresource.xml', c_name: 'levels')
