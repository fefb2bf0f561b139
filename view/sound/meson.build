view_sources += files('sound.c', 'synth.c', 'ticker.c')
