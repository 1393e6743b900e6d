support_sources += files('game.c', 'stage.c')
vice_tests += ['vice/animation', 'vice/video', 'vice/walk']
