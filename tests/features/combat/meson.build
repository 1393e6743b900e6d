support_sources += files('grenades.c', 'supplies.c', 'weapons.c')
unit_tests += ['features/combat/fighting', 'features/combat/sneaking']
gui_tests += 'features/combat/window'
