support_sources += files('sample.c')
unit_tests += [
  'model/random-edits',
]
