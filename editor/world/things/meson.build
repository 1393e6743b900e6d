window_sources += files('feature.c', 'overlay-actors.c', 'overlay-objects.c')
