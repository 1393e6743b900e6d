unit_tests += ['features/sound/editing', 'features/sound/playing']
gui_tests += 'features/sound/window'
