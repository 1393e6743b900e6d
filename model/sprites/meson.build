model_sources += files('compose.c', 'multiplex.c', 'parts.c')
