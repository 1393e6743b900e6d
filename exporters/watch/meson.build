exporter_sources += files('footing.c', 'map.c', 'read.c', 'setup.c', 'write.c')
