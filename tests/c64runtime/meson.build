support_sources += files('machine.c')
unit_tests += ['c64runtime/animation', 'c64runtime/movement', 'c64runtime/objects', 'c64runtime/redraw']
