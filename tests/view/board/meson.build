view_tests += files('test-board-view.c')
