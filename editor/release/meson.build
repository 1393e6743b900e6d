window_sources += files(
  'budget-view.c',
  'budgets.c',
  'directory-art.c',
  'export.c',
  'front.c',
  'grouped-list.c',
  'look.c',
  'packing.c',
  'page.c',
  'part-list.c',
  'picture.c',
  'rows.c',
  'saves.c',
  'sections.c',
  'side-pins.c',
  'space-list.c',
)
window_resources += gnome.compile_resources(
  'release-resources',
  'release.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_release',
)
