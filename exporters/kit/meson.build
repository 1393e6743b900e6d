exporter_sources += files(
  'arms.c',
  'combat.c',
  'drawn-sprite.c',
  'commands.c',
  'corners.c',
  'effects.c',
  'hooks.c',
  'image.c',
  'kit.c',
  'layout.c',
  'lifts.c',
  'linked.c',
  'machines.c',
  'maps.c',
  'movement.c',
  'panel.c',
  'selection.c',
  'stealth.c',
  'vehicles.c',
)

subdir('progress')
