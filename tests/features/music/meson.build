support_sources += files('reference.c', 'songs.c')
unit_tests += ['features/music/game', 'features/music/player']
vice_tests += ['features/music/machines']
