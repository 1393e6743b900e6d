unit_tests += 'features/front/pictures'
vice_tests += 'features/front/screen'
gui_tests += 'features/front/window'
