support_sources += files('puppets.c')
unit_tests += ['features/studio/editing', 'features/studio/shaping']
gui_tests += 'features/studio/window'
