view_sources += files('banner.c', 'lettering.c', 'wheel.c')
