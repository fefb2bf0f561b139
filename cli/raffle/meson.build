cli_sources += files('raffle.c')
