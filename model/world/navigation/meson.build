model_sources += files(
  'amendments.c',
  'edit.c',
  'ground.c',
  'junctions.c',
  'navigation.c',
  'platforms.c',
  'route.c',
  'spawn.c',
  'wave.c',
)
