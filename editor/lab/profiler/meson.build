window_sources += files(
  'chart.c',
  'feature.c',
  'heat.c',
  'overlay-heat.c',
  'overlay-redraw.c',
  'profiler.c',
  'section.c',
  'tables.c',
)
