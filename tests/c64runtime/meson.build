support_sources += files('machine.c', 'quest.c')
unit_tests += [
  'c64runtime/actors',
  'c64runtime/animation',
  'c64runtime/chasing',
  'c64runtime/fighting',
  'c64runtime/movement',
  'c64runtime/multiplexer',
  'c64runtime/objects',
  'c64runtime/redraw',
  'c64runtime/resources',
  'c64runtime/script-commands',
  'c64runtime/script-hooks',
  'c64runtime/script-machine',
  'c64runtime/spawning',
]
