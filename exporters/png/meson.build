exporter_sources += files('sheet.c', 'writer.c')
