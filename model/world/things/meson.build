model_sources += files('delete.c', 'objects.c', 'placing.c')
