support_sources += files('game.c')
vice_tests += ['vice/video', 'vice/walk']
