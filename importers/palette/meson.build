importer_sources += files('vpl.c')
