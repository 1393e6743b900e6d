gui_tests += 'features/drawing/window'
