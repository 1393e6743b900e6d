model_sources += files('hits.c', 'presets.c', 'traits.c')
