support_sources += files('driver.c', 'fixture.c', 'screen.c', 'verdict.c')
gui_tests += ['gui/artists-day', 'gui/designers-day', 'gui/files', 'gui/monkey', 'gui/paint', 'gui/play', 'gui/run', 'gui/view']
editor_tests += {
  'gui/canvas': ['canvas/display.c', 'canvas/draw.c', 'canvas/viewport.c', 'world/area-cache.c', 'world/scene.c', 'world/tile-cache.c'],
}

probe = shared_module(
  'probe',
  'aims.c',
  'audit.c',
  'probe.c',
  include_directories: root_include,
  dependencies: [dependency('gtk4-x11', include_type: 'system'), dependency('x11')],
  build_by_default: false,
)
file_source = executable('file-source', 'file-source.c', dependencies: adwaita_dep, build_by_default: false)
gui_needs += [tilewright, probe, file_source]
