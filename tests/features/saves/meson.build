support_sources += files('chips.c')
unit_tests += ['features/saves/cartridges', 'features/saves/checkpoints']
vice_tests += 'features/saves/in-vice'
