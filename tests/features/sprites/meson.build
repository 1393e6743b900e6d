support_sources += files('pictures.c')
unit_tests += ['features/sprites/cover']
