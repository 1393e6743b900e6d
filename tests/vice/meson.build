support_sources += files('game.c')
vice_tests += ['vice/animation', 'vice/video', 'vice/walk']
