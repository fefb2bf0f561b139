view_sources += files('banner.c', 'caption.c', 'confetti.c', 'lettering.c', 'wheel.c')
