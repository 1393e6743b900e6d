support_sources += files('growth.c', 'screens.c')
unit_tests += 'features/progress/playing'
vice_tests += 'features/progress/in-vice'
gui_tests += 'features/progress/window'
