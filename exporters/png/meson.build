exporter_sources += files('writer.c')
