cli_sources = files(
  'common/call.c',
  'common/help.c',
  'common/output.c',
  'common/progress.c',
  'common/terminal.c',
  'common/value.c',
  'main.c',
)

foreach folder : ['spinner', 'dice', 'codes', 'series', 'uuid', 'levels', 'play', 'solve']
  subdir(folder)
endforeach
