importer_sources += files('song.c')
