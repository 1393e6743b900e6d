support_sources += files('sketch.c')
unit_tests += ['features/drawing/chars', 'features/drawing/pixels', 'features/drawing/shapes']
gui_tests += 'features/drawing/window'
