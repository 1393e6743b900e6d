unit_tests += 'features/release/budget'
gui_tests += 'features/release/window'
support_sources += files('ballast.c')
