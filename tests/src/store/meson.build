unit_tests += files(
  'test-merge-order.c',
  'test-store-drafts.c',
  'test-store-editing.c',
  'test-store-lessons.c',
  'test-store-listing.c',
  'test-store-other-game.c',
  'test-store-saving.c',
  'test-store-threads.c',
)

shared_module('faults', 'faults.c', override_options: ['b_sanitize=none'])
