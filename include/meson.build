public_include = include_directories('.')
install_subdir('tessera', install_dir: get_option('includedir'))
