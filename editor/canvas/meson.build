window_sources += files(
  'collision-marks.c',
  'display.c',
  'draw.c',
  'pixel-view-input.c',
  'pixel-view.c',
  'viewport.c',
  'zoom-controls.c',
)
