exporter_sources += files(
  'patch-actors.c',
  'patch-level.c',
  'patch-resources.c',
  'patch-scripts.c',
  'patch-tileset.c',
  'patch-view.c',
  'patch.c',
  'restart.c',
)
