exporter_sources += files(
  'body.c',
  'course.c',
  'graph.c',
  'machine.c',
  'memo.c',
  'moves.c',
  'near-miss.c',
  'repertoire.c',
  'runner.c',
  'technique.c',
)
