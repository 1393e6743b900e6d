support_sources += files('art.c')
unit_tests += ['features/budget/merging', 'features/budget/transfer', 'features/budget/uses']
gui_tests += 'features/budget/window'
