lib_sources += files('counter.c', 'lease.c', 'ledger.c', 'series.c', 'sqlite.c', 'verdict.c')
if libpq.found()
  lib_sources += files('postgresql.c')
  lib_args += '-DTSR_WITH_POSTGRESQL'
endif
