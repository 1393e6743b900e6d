support_sources += files('sheets.c')
support_deps += [dependency('gdk-pixbuf-2.0', include_type: 'system'), dependency('zlib'), math_dep]
unit_tests += [
  'features/sprite-files/exporting',
  'features/sprite-files/formats',
  'features/sprite-files/links',
  'features/sprite-files/png',
]
gui_tests += 'features/sprite-files/window'
