importer_sources += files('picture.c')
