model_sources += files('compose.c', 'cover.c', 'multiplex.c', 'parts.c')
subdir('cover')
subdir('studio')
