model_sources += files('compose.c', 'cover-grid.c', 'cover.c', 'multiplex.c', 'parts.c')
