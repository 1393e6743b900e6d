model_sources += files('versions.c')
