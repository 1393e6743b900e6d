support_sources += files('machine.c')
unit_tests += ['c64runtime/movement', 'c64runtime/redraw']
