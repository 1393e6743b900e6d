window_sources += files(
  'char-sheet.c',
  'effects.c',
  'font.c',
  'panel-view.c',
  'panel.c',
  'presentation.c',
)
