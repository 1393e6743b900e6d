unit_tests += 'features/script-editor/forms'
