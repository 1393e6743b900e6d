unit_tests += 'exporters/media/images'
vice_tests += 'exporters/media/loaders'
support_sources += files('files.c')

test_needs += custom_target(
  'driver.bin',
  input: assemble.process('driver.s'),
  output: 'driver.bin',
  depend_files: 'driver.cfg',
  command: [ld65, '-C', files('driver.cfg'), '-o', '@OUTPUT@', '@INPUT@'],
)
