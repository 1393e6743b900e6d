window_sources += files(
  'choosers.c',
  'context.c',
  'page.c',
  'panels.c',
  'shape-list.c',
)
window_resources += gnome.compile_resources('tiles-resources', 'tiles.gresource.xml', source_dir: icons_dir, c_name: 'tw_tiles')

subdir('animation')
subdir('budget')
