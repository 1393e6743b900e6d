executable('moves', 'moves.c', 'cost.c', dependencies: support_dep, build_by_default: false)
executable('bench', 'bench.c', 'builds.c', 'cost.c', dependencies: support_dep, build_by_default: false)
executable('cover', 'cover.c', dependencies: support_dep, build_by_default: false)
executable('import', 'import.c', dependencies: support_dep, build_by_default: false)
executable('generate', 'generate.c', dependencies: support_dep, build_by_default: false)
executable('playtest', 'playtest.c', dependencies: support_dep, build_by_default: false)
executable('reach', 'reach.c', 'cost.c', dependencies: support_dep, build_by_default: false)
executable('scale', 'scale.c', 'builds.c', 'cost.c', 'metered.c', dependencies: support_dep, build_by_default: false)
executable('watch', 'watch.c', dependencies: support_dep, build_by_default: false)
executable('window', 'window.c', 'metered.c', dependencies: support_dep, build_by_default: false)
shared_module(
  'meter',
  'meter.c',
  c_args: '-D_GNU_SOURCE',
  include_directories: root_include,
  dependencies: adwaita_dep,
  build_by_default: false,
)
executable('live', 'live.c', dependencies: support_dep, build_by_default: false)
executable('record-showcase', 'record-showcase.c', 'improvise.c', dependencies: support_dep, build_by_default: false)
executable('pack', 'pack.c', dependencies: support_dep, build_by_default: false)
