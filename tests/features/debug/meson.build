unit_tests += 'features/debug/stepping'
vice_tests += 'features/debug/live'
gui_tests += 'features/debug/window'
