window_sources += files(
  'arrows.c',
  'confirm.c',
  'feature.c',
  'glyphs.c',
  'handles.c',
  'inspector-box.c',
  'inspectors.c',
  'link-drag.c',
  'looks.c',
  'overlays.c',
  'panel.c',
  'preview.c',
  'rows.c',
  'tile.c',
  'tool-place.c',
  'tool-pointer.c',
)
window_resources += gnome.compile_resources(
  'things-resources',
  'things.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_things',
)
