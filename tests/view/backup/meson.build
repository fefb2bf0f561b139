view_tests += files('test-backup.c')
