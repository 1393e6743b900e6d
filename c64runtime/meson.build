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

engine = custom_target(
  'engine',
  input: assemble.process(
    'kernel/start.s',
    'video/bands.s',
    'video/char-animation.s',
    'video/font.s',
    'video/interrupts.s',
    'video/panel.s',
    'video/queue.s',
    'video/redraw.s',
    'video/sprite-cache.s',
    'game/animate.s',
    'game/area.s',
    'game/camera.s',
    'game/collision.s',
    'game/links.s',
    'game/move.s',
    'game/objects.s',
    'game/player.s',
    'game/surface.s',
  ),
  output: ['engine', 'engine-panel', 'engine-labels', 'engine-map'],
  depend_files: 'cfg/engine.cfg',
  command: [ld65, '-C', files('cfg/engine.cfg'), '-o', '@OUTPUT0@', '-Ln', '@OUTPUT2@', '-m', '@OUTPUT3@', '@INPUT@'],
)
runtime_resources += gnome.compile_resources(
  'engine-resources',
  'engine.gresource.xml',
  c_name: 'tw_engine',
  source_dir: meson.current_build_dir(),
  dependencies: engine,
)

subdir('loader')
