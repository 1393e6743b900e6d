exporter_sources += files('cache.c', 'key.c', 'modules.c')
