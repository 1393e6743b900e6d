executable('bench', 'bench.c', dependencies: support_dep, build_by_default: false)
