lib_sources += files(
  'backup.c',
  'connection.c',
  'counter.c',
  'exclusions.c',
  'lease.c',
  'ledger.c',
  'odds.c',
  'schema.c',
  'series.c',
  'sqlite-holder.c',
  'sqlite.c',
  'verdict.c',
)
if libpq.found()
  lib_sources += files('postgresql.c')
  lib_args += '-DTSR_WITH_POSTGRESQL'
endif
