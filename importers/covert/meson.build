importer_sources += files(
  'actors.c',
  'advice.c',
  'areas.c',
  'map-file.c',
  'names-file.c',
  'objects.c',
  'shape-file.c',
  'sprite-file.c',
  'sprite.c',
  'tilesets.c',
  'world.c',
)
