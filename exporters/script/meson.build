exporter_sources += files(
  'bytecode.c',
  'commands.c',
  'expressions.c',
  'generator.c',
  'pairs.c',
  'points.c',
  'scripts.c',
  'speech.c',
  'statements.c',
  'text.c',
)
