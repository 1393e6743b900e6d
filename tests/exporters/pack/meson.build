unit_tests += ['exporters/pack/depack', 'exporters/pack/doynamite']
support_sources += files('inputs.c', 'smallest.c')

test_needs += custom_target(
  'depack-host',
  input: assemble.process(meson.project_source_root() / 'c64runtime/loader/depack.s', 'depack-host.s'),
  output: ['depack-host.bin', 'depack-host.labels'],
  depend_files: 'depack-host.cfg',
  command: [ld65, '-C', files('depack-host.cfg'), '-o', '@OUTPUT0@', '-Ln', '@OUTPUT1@', '@INPUT@'],
)
