lib_sources += files('document.c', 'kept.c', 'raffle.c', 'seal.c')
