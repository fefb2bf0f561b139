lib_sources += files(
  'backup.c',
  'batch.c',
  'connection.c',
  'counter.c',
  'exclusions.c',
  'judge.c',
  'lease.c',
  'ledger.c',
  'names.c',
  'odds.c',
  'report.c',
  'schema.c',
  'secret.c',
  'series.c',
  'sqlite-holder.c',
  'sqlite.c',
  'standing.c',
  'step.c',
  'tables.c',
  'tokens.c',
  'verdict.c',
)
if libpq.found()
  lib_sources += files('postgresql.c')
  lib_args += '-DTSR_WITH_POSTGRESQL'
endif
