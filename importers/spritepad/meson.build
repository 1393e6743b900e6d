importer_sources += files('spritepad.c')
