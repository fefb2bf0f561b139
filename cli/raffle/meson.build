cli_sources += files('kept.c', 'print.c', 'raffle.c')
