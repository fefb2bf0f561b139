view_sources += files(
  'code-list.c',
  'export.c',
  'graph.c',
  'order.c',
  'run.c',
  'shape-form.c',
  'shape-spec.c',
  'uuid-findings.c',
  'uuid-run.c',
  'wording.c',
)
if not for_browser
  view_sources += files('series/expiry.c', 'series/json.c', 'series/report.c')
  view_sources += files(
    'series/answer.c',
    'series/batch-orders.c',
    'series/batch-page.c',
    'series/batch-wording.c',
    'series/batches.c',
    'series/ledger-job.c',
    'series/next-batch.c',
    'series/place.c',
    'series/report-document.c',
    'series/saving.c',
    'series/session.c',
    'series/wording.c',
  )
endif
