window_sources += files(
  'draw.c',
  'pixel-view-input.c',
  'pixel-view.c',
  'viewport.c',
  'zoom-controls.c',
)
