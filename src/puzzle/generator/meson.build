lib_sources += files('candidate.c', 'generator.c', 'review.c')
