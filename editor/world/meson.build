window_sources += files(
  'animation-layer.c',
  'area-cache.c',
  'features.c',
  'figure.c',
  'overlay-areas.c',
  'overlay-start.c',
  'page.c',
  'pointer.c',
  'scene.c',
  'shape-cell.c',
  'shape-panel.c',
  'sidebar.c',
  'status-line.c',
  'tile-cache.c',
  'tool-erase.c',
  'tool-pick.c',
  'tool-run.c',
  'tool-stamp.c',
  'tools.c',
  'view.c',
)

subdir('areas')
subdir('live')
subdir('navigation')
subdir('paint')
subdir('things')
