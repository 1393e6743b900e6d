support_sources += files('street.c')
unit_tests += 'features/profile/counting'
vice_tests += 'features/profile/in-vice'
gui_tests += 'features/profile/window'
