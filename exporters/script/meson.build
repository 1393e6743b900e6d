exporter_sources += files(
  'pairs.c',
  'text.c',
)
