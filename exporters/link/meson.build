exporter_sources += files('link.c', 'memory.c', 'saves.c', 'uses.c')
