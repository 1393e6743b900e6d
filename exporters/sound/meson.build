exporter_sources += files('audition.c', 'effects.c')
