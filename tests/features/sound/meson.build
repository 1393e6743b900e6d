unit_tests += ['features/sound/editing', 'features/sound/playing']
