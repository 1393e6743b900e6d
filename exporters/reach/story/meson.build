exporter_sources += files(
  'causes.c',
  'facts.c',
  'missing.c',
  'names.c',
  'pits.c',
  'play.c',
  'ranges.c',
  'regions.c',
  'rooms.c',
  'scripts.c',
  'story.c',
  'walk.c',
)
