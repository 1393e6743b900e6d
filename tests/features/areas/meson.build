unit_tests += ['features/areas/editing', 'features/areas/finding']
gui_tests += 'features/areas/window'
