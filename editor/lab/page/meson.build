window_sources += files(
  'deck.c',
  'lab.c',
  'library.c',
  'page.c',
  'playtest.c',
  'reach.c',
  'sections.c',
  'timeline.c',
  'verdicts.c',
)
window_resources += gnome.compile_resources(
  'lab-resources',
  'lab.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_lab',
)
