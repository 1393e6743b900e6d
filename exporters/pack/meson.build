exporter_sources += files(
  'dictionary.c',
  'level.c',
  'matches.c',
  'orders.c',
  'pack.c',
  'parse.c',
  'suffixes.c',
  'tune.c',
  'unpack.c',
)
