model_sources += files(
  'cpu.c',
  'labels.c',
)
