importer_sources += files('aseprite.c')
