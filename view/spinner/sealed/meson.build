view_sources += files(
  'bookmark.c',
  'hosting.c',
  'receipt.c',
  'reveal.c',
  'rows.c',
  'session.c',
  'spinning.c',
  'state.c',
  'wording.c',
)
