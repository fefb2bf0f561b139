cli_sources = files(
  'frame/call.c',
  'frame/help.c',
  'frame/interrupt.c',
  'frame/output.c',
  'frame/progress.c',
  'frame/status-line.c',
  'frame/terminal.c',
  'frame/value.c',
  'main.c',
)

foreach folder : [
  'spinner',
  'teams',
  'raffle',
  'dice',
  'codes',
  'series',
  'tokens',
  'serve',
  'uuid',
  'levels',
  'play',
  'solve',
  'backup',
]
  subdir(folder)
endforeach
