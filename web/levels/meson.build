folder_sources = files(
  'arrange/arranger.c',
  'grid/grids.c',
  'grid/pictures.c',
  'import/import.c',
  'pack/pack.c',
  'select/chosen.c',
  'select/notices.c',
  'select/select.c',
  'session.c',
)
