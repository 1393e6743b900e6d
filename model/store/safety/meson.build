model_sources += files('journal.c', 'versions.c')
