window_sources += files(
  'choosers.c',
  'context.c',
  'draw-panel.c',
  'library.c',
  'page.c',
  'panels.c',
  'pens.c',
  'previews.c',
  'prompt.c',
  'shape-editor.c',
  'shape-list.c',
  'shape-marks.c',
  'shape-status.c',
  'shape-tools.c',
)
window_resources += gnome.compile_resources('tiles-resources', 'tiles.gresource.xml', source_dir: icons_dir, c_name: 'tw_tiles')

subdir('animation')
subdir('budget')
