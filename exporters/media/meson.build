exporter_sources += files('crt.c', 'd64.c', 'easyflash.c', 'gmod2.c', 'media.c')
