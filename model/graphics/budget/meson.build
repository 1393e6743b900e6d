model_sources += files('ids.c', 'transfer.c', 'uses.c')
