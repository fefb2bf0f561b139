view_sources += files('mixer.c', 'sound.c', 'synth.c', 'ticker.c')
