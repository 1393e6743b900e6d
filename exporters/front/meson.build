exporter_sources += files('front.c', 'logo.c', 'preview.c')
