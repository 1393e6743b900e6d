support_sources += files('brute-force.c', 'pictures.c')
unit_tests += ['features/sprites/cover', 'features/sprites/parts']
