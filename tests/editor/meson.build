unit_tests += files('test-editor.c')
