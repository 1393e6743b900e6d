support_sources += files('plot.c')
unit_tests += 'features/reach/story'
vice_tests += 'features/reach/ways'
gui_tests += 'features/reach/window'
