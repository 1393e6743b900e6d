exporter_sources += files(
  'matches.c',
  'pack.c',
  'parse.c',
  'suffixes.c',
  'unpack.c',
)
