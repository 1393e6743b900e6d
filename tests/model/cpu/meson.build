unit_tests += ['model/cpu/cpu', 'model/cpu/labels']
vice_tests += 'model/cpu/against-vice'
support_sources += files('program.c')

test_needs += custom_target(
  'exercise',
  input: assemble.process('exercise.s'),
  output: ['exercise.bin', 'exercise.labels'],
  depend_files: 'exercise.cfg',
  command: [ld65, '-C', files('exercise.cfg'), '-o', '@OUTPUT0@', '-Ln', '@OUTPUT1@', '@INPUT@'],
)
