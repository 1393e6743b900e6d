exporter_sources += files(
  'machine.c',
)
