window_sources += files('overlay.c', 'tool-way.c')
window_resources += gnome.compile_resources(
  'reach-resources',
  'reach.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_reach',
)
