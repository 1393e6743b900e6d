window_sources += files('directory-art.c', 'front.c', 'page.c', 'saves.c', 'sections.c', 'side-pins.c')
window_resources += gnome.compile_resources(
  'release-resources',
  'release.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_release',
)
