unit_tests += 'features/watching/state'
gui_tests += 'features/watching/window'
