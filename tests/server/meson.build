if with_service
  test(
    'test-guesses',
    executable('test-guesses', 'test-guesses.c', dependencies: server_dep),
    protocol: 'tap',
  )
endif
