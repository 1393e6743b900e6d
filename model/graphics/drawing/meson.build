model_sources += files(
  'block.c',
  'canvas.c',
  'cells.c',
  'chars.c',
  'edits.c',
  'shape-canvas-store.c',
  'shape-canvas.c',
  'shapes.c',
  'stamps.c',
  'tilesets.c',
)
