importer_sources += files('instrument.c', 'song.c')
