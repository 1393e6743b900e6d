exporter_sources += files('gif.c', 'lzw.c')
