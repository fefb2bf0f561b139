app_sources += files('entries.c', 'list-file.c', 'reading-choices.c')
app_sources += gnome.compile_resources('spinner-list-resources', 'list.gresource.xml', c_name: 'spinner_list')
