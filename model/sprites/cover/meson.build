model_sources += files('board.c', 'estimate.c', 'grid.c', 'moves.c', 'polish.c', 'reuse.c', 'search.c')
