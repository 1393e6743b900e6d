window_sources += files('feature.c')
