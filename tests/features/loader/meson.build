vice_tests += ['features/loader/disk', 'features/loader/game']
support_sources += files('rig.c')

test_needs += custom_target(
  'host.bin',
  input: assemble.process('host.s'),
  output: ['host.bin', 'host-labels'],
  depend_files: 'host.cfg',
  command: [ld65, '-C', files('host.cfg'), '-o', '@OUTPUT0@', '-Ln', '@OUTPUT1@', '@INPUT@'],
)
