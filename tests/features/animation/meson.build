support_sources += files('../../bench/big-map.c', '../../bench/big-tileset.c', '../../bench/big-world.c')
unit_tests += ['features/animation/big-world']
