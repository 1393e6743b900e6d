unit_tests += 'features/things/editing'
gui_tests += 'features/things/window'
