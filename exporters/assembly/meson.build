exporter_sources += files(
  'assemble.c',
  'debug-info.c',
  'interface.c',
  'messages.c',
  'prepare.c',
  'tools.c',
  'translate.c',
  'units.c',
)
