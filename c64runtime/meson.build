ca65 = find_program('ca65')
ld65 = find_program('ld65')

print_layout = executable('print-layout', 'include/print-layout.c', include_directories: root_include, native: true)
layout_inc = custom_target('layout.inc', output: 'layout.inc', command: print_layout, capture: true)

# assemble.process(sources) gives the objects for an ld65 command.
assemble = generator(
  ca65,
  output: '@BASENAME@.o65',
  depfile: '@BASENAME@.d',
  depends: layout_inc,
  arguments: [
    '-g',
    '-I', meson.current_source_dir() / 'include',
    '-I', meson.current_build_dir(),
    '--create-dep', '@DEPFILE@',
    '@EXTRA_ARGS@',
    '-o', '@OUTPUT@',
    '@INPUT@',
  ],
)

# Generated C sources that hold the 6502 binaries as GResources.
runtime_resources = []

subdir('loader')
