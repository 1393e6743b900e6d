exporter_sources += files('folder.c', 'labels.c', 'release.c')
