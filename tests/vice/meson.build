support_sources += files('game.c', 'stage.c')
vice_tests += ['vice/animation', 'vice/boss', 'vice/melee', 'vice/video', 'vice/walk']
