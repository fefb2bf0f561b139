gnome = import('gnome')

app_sources = files('application.c', 'backup.c', 'main.c', 'mute.c', 'shortcuts.c', 'window.c')
app_sources += gnome.compile_resources('shell-resources', 'shell.gresource.xml', c_name: 'shell')

foreach folder : [
  'platform',
  'widgets',
  'spinner',
  'dice',
  'codes',
  'board',
  'levels',
  'play',
  'editor',
]
  subdir(folder)
endforeach
