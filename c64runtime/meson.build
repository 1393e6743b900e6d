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
    'kernel/interface.s',
    'kernel/relocate.s',
    'kernel/resources.s',
    'actors/actors.s',
    'actors/animate.s',
    'actors/boxes.s',
    'actors/chance.s',
    'actors/damage.s',
    'actors/draw.s',
    'actors/live.s',
    'actors/modules.s',
    'actors/motion.s',
    'actors/phases.s',
    'actors/pickups.s',
    'actors/placed.s',
    'actors/player-acts.s',
    'actors/sounds.s',
    'actors/status.s',
    'actors/steering.s',
    'actors/weapons.s',
    'front/items.s',
    'front/load.s',
    'front/menu.s',
    'front/opening.s',
    'front/pages.s',
    'front/screen.s',
    'front/shades.s',
    'front/stand-in.s',
    'video/bands.s',
    'video/char-animation.s',
    'video/display.s',
    'video/interrupts.s',
    'video/multiplexer.s',
    'video/panel.s',
    'video/queue.s',
    'video/redraw.s',
    'video/split.s',
    'video/sprite-cache.s',
    'video/sprite-order.s',
    'game/area.s',
    'game/camera.s',
    'game/collision.s',
    'game/links.s',
    'game/move.s',
    'game/objects.s',
    'game/loop.s',
    'game/player.s',
    'game/player-actor.s',
    'game/state.s',
    'game/surface.s',
    'save/checkpoints.s',
    'save/slots.s',
    'save/visit.s',
    'script/fixed-commands.s',
    'script/hooks.s',
    'script/machine.s',
    'script/object-hooks.s',
    'story/dialogue.s',
    'story/dimming.s',
    'story/effects.s',
    'story/speaker.s',
    'story/text.s',
  ),
  output: ['engine', 'engine-panel', 'engine-labels', 'engine-map', 'engine.dbg', 'engine-interface.inc', 'engine-actors', 'engine-scripts',
    'engine-saves', 'engine-slots', 'engine-opening', 'engine-front'],
  depend_files: 'cfg/engine.cfg',
  command: [ld65, '-C', files('cfg/engine.cfg'), '-o', '@OUTPUT0@', '-Ln', '@OUTPUT2@', '-m', '@OUTPUT3@', '--dbgfile', '@OUTPUT4@', '@INPUT@'],
)

# A release's label files have what is in the C64's memory during play.
list_labels = [find_program('python3'), '-B', files('tools/list-labels.py'), '@INPUT@']
engine_labels = custom_target(
  'engine.labels',
  input: engine[4],
  output: 'engine.labels',
  capture: true,
  command: [list_labels, 'OPENING', 'SHADES', 'FRONT_RECORD', 'FRONT', 'SLOTS', 'INTERFACE'],
)

# Relocatable code, as o65. It sees the engine only through engine-interface.inc.
module_cfg = files('cfg/module.cfg')
behaviours = []
foreach source : [
  'behaviours/flyer',
  'behaviours/ground',
  'behaviours/pickup',
  'behaviours/projectile',
  'behaviours/spawner',
  'behaviours/turret',
  'sides/turning',
  'sound/effects',
  'sound/frame',
  'sound/player',
]
  name = source.split('/')[1]
  object = custom_target(
    name + '.o',
    input: source + '.s',
    output: name + '.o',
    depfile: name + '.d',
    depends: [layout_inc, engine],
    command: [
      ca65,
      '-I', meson.current_source_dir() / 'include',
      '-I', meson.current_build_dir(),
      '--create-dep', '@DEPFILE@',
      '-o', '@OUTPUT@',
      '@INPUT@',
    ],
  )
  behaviours += custom_target(
    name + '.o65',
    input: object,
    output: name + '.o65',
    command: [ld65, '-C', module_cfg, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach

runtime_resources += gnome.compile_resources(
  'engine-resources',
  'engine.gresource.xml',
  c_name: 'tw_engine',
  source_dir: [meson.current_build_dir(), 'cfg'],
  dependencies: [engine, engine_labels, behaviours],
)

subdir('kit')
subdir('loader')
