exporter_sources += files('link.c')
