window_sources += files('list.c', 'panel.c', 'preview.c', 'steps.c')
