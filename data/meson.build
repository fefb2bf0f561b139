bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('datadir')
mandir = get_option('mandir') / 'man1'
completions = datadir / 'bash-completion/completions'

install_data('tessera.bash', rename: 'tessera', install_dir: completions)
install_data('../README.md', '../LICENSE', install_dir: datadir / 'doc/tessera')
install_subdir('../docs', install_dir: datadir / 'doc/tessera')
install_subdir('../examples', exclude_files: 'meson.build', install_dir: datadir / 'doc/tessera')

if meson.can_run_host_binaries()
  pages = ['tessera.1']
  foreach command : 'spin wheels teams raffle roll odds codes series tokens serve uuid levels play solve backup'.split()
    pages += 'tessera-@0@.1'.format(command)
  endforeach
  custom_target(
    'man-pages',
    output: pages,
    command: [python, files('../tools/manpages.py'), cli, '@OUTDIR@', pages],
    install: true,
    install_dir: mandir,
  )
endif

if with_service
  # systemd looks in lib, whatever the system calls its folder of libraries.
  configure_file(
    input: '../server/tessera.service.in',
    output: '@BASENAME@',
    configuration: {'bindir': bindir},
    install_dir: 'lib/systemd/system',
  )
  install_data('../server/openapi.json', install_dir: datadir / 'doc/tessera')
  if get_option('site') != ''
    site = meson.project_source_root() / get_option('site')
    meson.add_install_script('../tools/install-site.sh', site, datadir / 'tessera/site')
  endif
endif

if with_app
  id = 'org.tessera.Tessera'
  configure_file(
    input: 'desktop' / id + '.desktop.in',
    output: '@BASENAME@',
    configuration: {'bindir': bindir},
    install_dir: datadir / 'applications',
  )
  install_data('desktop' / id + '.metainfo.xml', install_dir: datadir / 'metainfo')
  install_data('desktop' / id + '.xml', install_dir: datadir / 'mime/packages')
  install_data('icons' / id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  install_data('desktop/tessera-app.1', install_dir: mandir)
  install_symlink('tessera-app', pointing_to: 'tessera', install_dir: completions)
endif

meson.add_install_script('../tools/refresh-desktop.sh', get_option('prefix') / datadir)
