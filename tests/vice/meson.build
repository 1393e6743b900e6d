support_sources += files('game.c', 'menu.c', 'sides.c', 'stage.c')
vice_tests += ['vice/animation', 'vice/boss', 'vice/melee', 'vice/quest', 'vice/video', 'vice/walk']
