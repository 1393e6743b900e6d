support_sources += files(
  '../../bench/big-figure.c',
  '../../bench/big-game.c',
  '../../bench/big-layout.c',
  '../../bench/big-map.c',
  '../../bench/big-script.c',
  '../../bench/big-song.c',
  '../../bench/big-tileset.c',
  '../../bench/big-world.c',
)
unit_tests += 'features/scale/full-game'
vice_tests += 'features/scale/tour'
