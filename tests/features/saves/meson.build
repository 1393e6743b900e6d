support_sources += files('chips.c')
unit_tests += ['features/saves/cartridges', 'features/saves/checkpoints', 'features/saves/keeping']
vice_tests += 'features/saves/in-vice'
gui_tests += 'features/saves/window'
