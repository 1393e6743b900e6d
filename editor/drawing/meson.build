window_sources += files(
  'pixel-editor.c',
  'pixel-tools.c',
  'pointer.c',
  'selection.c',
  'toolbar.c',
)
window_resources += gnome.compile_resources(
  'drawing-resources',
  'drawing.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_drawing',
)
