window_sources += files(
  'desk.c',
  'effect.c',
  'files.c',
  'graph.c',
  'library.c',
  'listen.c',
  'page.c',
  'plot.c',
  'song.c',
  'uses.c',
)
window_resources += gnome.compile_resources(
  'sound-resources',
  'sound.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_sound',
)
