lib_sources += files('draft.c', 'generator.c', 'review.c')
