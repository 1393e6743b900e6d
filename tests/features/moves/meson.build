support_sources += files('rooms.c')
unit_tests += 'features/moves/search'
vice_tests += 'features/moves/arriving'
gui_tests += 'features/moves/window'
