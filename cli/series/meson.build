cli_sources += files('report.c', 'series.c')
