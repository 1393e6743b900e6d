exporter_sources += files('map.c', 'read.c', 'setup.c', 'write.c')
