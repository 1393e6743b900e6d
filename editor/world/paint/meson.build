window_sources += files(
  'commands.c',
  'feature.c',
  'new-shape-dialog.c',
  'nib.c',
  'options.c',
  'preview.c',
  'replace-dialog.c',
  'shape-chooser.c',
  'state.c',
  'terrain-panel.c',
  'terrain-pictures.c',
  'tool-patterns.c',
  'tool-select.c',
  'tool-terrain.c',
)
window_resources += gnome.compile_resources('paint-resources', 'paint.gresource.xml', source_dir: icons_dir, c_name: 'tw_paint')
