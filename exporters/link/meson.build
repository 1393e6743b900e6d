exporter_sources += files('address.c', 'code.c', 'link.c', 'memory.c', 'saves.c', 'stand-in.c', 'uses.c')
