exporter_sources += files(
  'features.c',
  'instruments.c',
  'link.c',
  'patterns.c',
  'song.c',
  'songs.c',
  'survey.c',
  'tables.c',
  'tailor.c',
)
