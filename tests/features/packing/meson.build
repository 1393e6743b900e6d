unit_tests += 'features/packing/maps'
vice_tests += 'features/packing/in-vice'
gui_tests += 'features/packing/window'
support_sources += files('gains.c', 'patterns.c')

test_needs += custom_target(
  'depacker',
  input: assemble.process(
    meson.project_source_root() / 'c64runtime/loader/depack.s',
    meson.project_source_root() / 'tests/exporters/pack/depack-host.s',
  ),
  output: ['depacker.bin', 'depacker.labels'],
  depend_files: 'depacker.cfg',
  command: [ld65, '-C', files('depacker.cfg'), '-o', '@OUTPUT0@', '-Ln', '@OUTPUT1@', '@INPUT@'],
)
