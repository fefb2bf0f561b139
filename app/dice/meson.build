app_sources += files(
  'dice-field.c',
  'dice-page.c',
  'dice-table.c',
  'die-art.c',
  'odds-chart.c',
  'odds-panel.c',
  'paint.c',
  'table-art.c',
  'tetrahedron-art.c',
)
app_sources += gnome.compile_resources('dice-resources', 'dice.gresource.xml', c_name: 'dice')
