support_sources += files('sample.c')
unit_tests += [
  'model/editing',
  'model/failed-writes',
  'model/id-map',
  'model/old-versions',
  'model/painting',
  'model/project-file',
  'model/random-edits',
  'model/records',
  'model/text-reading',
  'model/text-writing',
]
