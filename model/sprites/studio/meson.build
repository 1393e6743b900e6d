model_sources += files(
  'edit.c',
  'frame-canvas.c',
  'gauge.c',
  'library.c',
  'marks.c',
  'rotate.c',
  'timeline.c',
  'transform.c',
)
