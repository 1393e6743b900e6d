support_sources += files('sheets.c')
gui_tests += 'features/sprite-files/window'
