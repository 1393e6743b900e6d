support_sources += files('covert-files.c', 'importing.c')
unit_tests += [
  'importers/covert-damage',
  'importers/covert-names',
  'importers/covert-samples',
  'importers/covert-sprites',
  'importers/covert-worlds',
  'importers/import',
]
