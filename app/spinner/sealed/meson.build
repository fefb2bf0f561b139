app_sources += files('sealed-screen.c')
