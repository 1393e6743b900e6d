support_sources += files('edits.c', 'rig.c')
unit_tests += ['features/live/patch', 'features/live/stalls']
vice_tests += 'features/live/in-vice'
gui_tests += 'features/live/window'
