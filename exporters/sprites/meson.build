exporter_sources += files('export.c', 'reel.c')
