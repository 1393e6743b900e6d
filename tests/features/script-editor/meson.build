unit_tests += 'features/script-editor/forms'
gui_tests += 'features/script-editor/window'
