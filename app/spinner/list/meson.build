app_sources += files('entries.c', 'list-file.c', 'menus.c', 'reading-choices.c', 'table-rows.c', 'table.c')
app_sources += gnome.compile_resources('spinner-list-resources', 'list.gresource.xml', c_name: 'spinner_list')
