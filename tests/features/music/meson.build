support_sources += files('reference.c', 'songs.c')
unit_tests += ['features/music/player']
