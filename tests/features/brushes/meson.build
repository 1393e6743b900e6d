support_sources += files('maps.c')
unit_tests += [
  'features/brushes/clips',
  'features/brushes/patterns',
  'features/brushes/replacing',
  'features/brushes/terrains',
]
gui_tests += 'features/brushes/window'
