importer_sources += files('spritemate.c')
