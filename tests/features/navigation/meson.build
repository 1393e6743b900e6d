support_sources += files('maps.c')
unit_tests += [
  'features/navigation/export',
  'features/navigation/junctions',
  'features/navigation/routes',
  'features/navigation/spawning',
  'features/navigation/walking',
]
gui_tests += 'features/navigation/window'
