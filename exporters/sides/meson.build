exporter_sources += files('sides.c', 'split.c')
