exporter_sources += files('layers.c', 'spritepad.c')
