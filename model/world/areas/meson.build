model_sources += files(
  'area.c',
  'level.c',
  'resize.c',
  'search.c',
  'space.c',
  'split.c',
  'tileset.c',
  'unlink.c',
  'ways.c',
)
