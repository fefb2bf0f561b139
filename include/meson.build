# internal/ holds what every layer of this tree may use, and is not installed.
public_include = include_directories('.')
install_subdir('tessera', install_dir: get_option('includedir'))
