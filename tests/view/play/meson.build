view_tests += files()
