view_tests += files('test-raffle.c', 'test-spinner-art.c', 'test-spinner-links.c', 'test-spinner-lists.c', 'test-spinner-session.c')
