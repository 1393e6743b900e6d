model_sources += files('dialogue.c', 'font.c', 'preview.c')
