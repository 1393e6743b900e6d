window_sources += files(
  'chances.c',
  'feature.c',
  'inspectors.c',
  'junction-marks.c',
  'marks.c',
  'overlay-junctions.c',
  'overlay-spawning.c',
  'state.c',
  'time-scale.c',
  'timeline.c',
  'tool-junction.c',
  'tool-route.c',
  'tool-spawn.c',
  'tool-wave.c',
  'wave-row.c',
)
window_resources += gnome.compile_resources(
  'navigation-resources',
  'navigation.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_navigation',
)
