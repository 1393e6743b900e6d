executable('bench', 'bench.c', dependencies: support_dep, build_by_default: false)
executable('generate', 'generate.c', dependencies: support_dep, build_by_default: false)
