window_sources += files(
  'drag.c',
  'feature.c',
  'game-panel.c',
  'holdings.c',
  'layer.c',
  'setup-panel.c',
  'watcher.c',
)
