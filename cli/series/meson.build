cli_sources += files(
  'batches.c',
  'cancel.c',
  'cards.c',
  'issue.c',
  'ledger.c',
  'print-series.c',
  'redeem.c',
  'report.c',
  'restore.c',
  'series.c',
  'verdict.c',
)
