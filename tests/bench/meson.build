executable('bench', 'bench.c', dependencies: support_dep, build_by_default: false)
executable('generate', 'generate.c', dependencies: support_dep, build_by_default: false)
executable('window', 'window.c', dependencies: support_dep, build_by_default: false)
shared_module('meter', 'meter.c', include_directories: root_include, dependencies: adwaita_dep, build_by_default: false)
